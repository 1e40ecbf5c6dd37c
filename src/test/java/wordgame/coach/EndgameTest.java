package wordgame.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static wordgame.Fixtures.WORDS;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import wordgame.rules.Bag;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Rack;
import wordgame.rules.Tiles;
import wordgame.words.Vocabulary;

class EndgameTest {
  /** To within what it will pay for familiar words. The positions are small, so nothing is cut. */
  @Test
  void choosesThePlayWithTheBestMeanOverAllDraws() {
    int withAChoice = 0;
    for (int seed = 0; seed < 150; seed++) {
      String tiles = Bag.shuffled(seed).tiles().replace("_", "");
      Position position =
          new Position(new Rack(tiles.substring(0, 4)), tiles.substring(4, 7), Set.of());
      List<Play> plays = plays(position);
      if (plays.size() > 1) {
        withAChoice++;
        Play chosen = Endgame.bestPlay(WORDS, position).orElseThrow();
        assertThat(meanAfter(chosen, position))
            .as("seed %d", seed)
            .isCloseTo(best(position), within(0.05));
      }
    }
    assertThat(withAChoice).isGreaterThan(100);
  }

  private static double best(Position position) {
    return plays(position).stream().mapToDouble(p -> meanAfter(p, position)).max().orElse(0);
  }

  private static List<Play> plays(Position position) {
    return position.plays(WORDS).stream().filter(p -> Vocabulary.isFitToSuggest(p.word())).toList();
  }

  private static double meanAfter(Play play, Position position) {
    Set<String> played = new HashSet<>(position.played());
    played.add(play.word());
    Position next = new Position(play.left(), position.unseen(), played);
    return play.points() + meanAfterDrawing(play.word().length(), next);
  }

  private static double meanAfterDrawing(int count, Position position) {
    if (count == 0 || position.unseen().isEmpty()) {
      return best(position);
    }
    double sum = 0;
    for (String tile : position.unseen().split("")) {
      Rack rack = new Rack(position.rack().tiles() + tile);
      String unseen = Tiles.minus(position.unseen(), tile);
      sum += meanAfterDrawing(count - 1, new Position(rack, unseen, position.played()));
    }
    return sum / position.unseen().length();
  }
}
