package wordgame.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgame.Fixtures.WORDS;
import static wordgame.Fixtures.afterRandomMove;
import static wordgame.Fixtures.drawn;
import static wordgame.Fixtures.listOf;

import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordgame.words.Lexicon;

class GameTest {
  @ParameterizedTest
  @CsvSource({
    "AEC_WZL, CAKE, 10, K, WZL",
    "AEC_WZL, CABLE, 9, B, WZ",
    "_AEC_KL, CAKE, 10, '', __L",
    "I_U_, QUIZ, 22, QZ, ''",
    "EL_, EEL, 3, E, ''"
  })
  void aBlankScoresAsItsLetterAndRealTilesGoFirst(
      String rack, String word, int points, String blanksAs, String left) {
    assertThat(refusals(drawn(rack), word)).isEmpty();
    Game game = drawn(rack).play(word);
    assertThat(game.score()).isEqualTo(points);
    assertThat(game.plays()).containsExactly(new Play(word, blanksAs, new Rack(left)));
  }

  @Test
  void oneBlankCannotBeTwoLetters() {
    Game game = drawn("AEC_WZT");
    assertThat(refusals(game, "CABLE")).containsExactly(Refusal.MISSING_LETTERS);
    assertThat(game.rack().missing("CABLE")).isEqualTo("BL");
  }

  @Test
  void endsWhenBagAndRackAreEmpty() {
    Game hen = drawn("HENBLUE").play("HEN");
    assertThat(hen.score()).isEqualTo(6);
    assertThat(hen.isOver()).isFalse();
    assertThat(hen.play("BLUE").score()).isEqualTo(12);
    assertThat(hen.play("BLUE").isOver()).isTrue();
    assertThat(hen.draw().isOver()).isTrue();
    assertThat(hen.quit().isOver()).isTrue();
    assertThat(Game.start(new Bag("A")).isOver()).isFalse();
  }

  @Test
  void refillsTheRackWhileTheBagLasts() {
    Game game = drawn("HENBLUEXYZQ").play("HEN");
    assertThat(game.rack().tiles()).isEqualTo("BLUEXYZ");
    assertThat(game.play("BLUE").rack().tiles()).isEqualTo("XYZQ");
    assertThat(game.draw().rack().tiles()).isEqualTo("Q");
  }

  @Test
  void namesEveryTestThatAWordFails() {
    Game game = drawn("HENHENSABCD").play("HEN");
    assertThat(refusals(game, "HEN")).containsExactly(Refusal.ALREADY_PLAYED);
    assertThat(refusals(game, "NHE")).containsExactly(Refusal.NOT_IN_LIST);
    assertThat(refusals(game, "XXXXXXX"))
        .containsExactly(Refusal.NOT_IN_LIST, Refusal.MISSING_LETTERS);
    assertThat(refusals(game, "ELEPHANT")).containsExactly(Refusal.TOO_LONG);
    assertThat(refusals(game, "HE_")).containsExactly(Refusal.NOT_LETTERS);
  }

  @Test
  void isStuckOnlyWithTilesAndNoNewWord() {
    Lexicon words = listOf("AT", "TA");
    assertThat(new Position(new Rack("AT"), "", Set.of("AT")).isStuck(words)).isFalse();
    assertThat(new Position(new Rack("AT"), "", Set.of("AT", "TA")).isStuck(words)).isTrue();
    assertThat(new Position(Rack.EMPTY, "AT", Set.of()).isStuck(words)).isFalse();
  }

  @Test
  void aHintCountsOnceForEachPositionAndNotOnAnEmptyRack() {
    Game start = Game.start(new Bag("HENBLUE")).hinted();
    assertThat(start.hints()).isZero();
    Game asked = start.draw().hinted().withRack(new Rack("BLUEHEN")).hinted();
    assertThat(asked.hints()).isOne();
    assertThat(asked.play("HEN").hinted().hints()).isEqualTo(2);
  }

  @Test
  void aListKeepsEveryWordThatARackCanMake() {
    assertThat(Lexicon.LONGEST_WORD).isEqualTo(Rack.FULL_SIZE);
  }

  @Test
  void noTileIsEverGainedOrLost() {
    for (int seed = 0; seed < 100; seed++) {
      Random random = new Random(seed);
      Bag deal = Bag.shuffled(seed);
      for (Game game = Game.start(deal); !game.isOver(); ) {
        game = afterRandomMove(game, random);
        assertThat(game.stillPossible())
            .isEqualTo(207 - game.turns().stream().mapToInt(Turn::loss).sum());
        StringBuilder tiles = new StringBuilder(game.bag().tiles() + game.rack().tiles());
        for (Turn turn : game.turns()) {
          tiles.append(tilesOf(turn));
        }
        assertThat(Tiles.sorted(tiles.toString())).isEqualTo(Tiles.sorted(deal.tiles()));
        assertThat(game.rack().size() == Rack.FULL_SIZE || game.bag().isEmpty()).isTrue();
      }
    }
  }

  @Test
  void aLimitedSearchGivesTheFirstPlaysWhateverHasBeenPlayed() {
    Lexicon words = listOf("ACT", "AT", "CAT", "TA");
    for (String played : List.of("ACT", "TA")) {
      Position position = new Position(new Rack("CAT"), "", Set.of(played));
      assertThat(position.plays(words, Position.ANY, 2))
          .isEqualTo(position.plays(words).subList(0, 2));
    }
  }

  private static List<Refusal> refusals(Game game, String word) {
    return game.refusals(word, WORDS.contains(word));
  }

  private static String tilesOf(Turn turn) {
    if (!(turn instanceof Play play)) {
      return ((Turn.Draw) turn).thrown().tiles();
    }
    return Tiles.minus(play.word(), play.blanksAs()) + "_".repeat(play.blanksAs().length());
  }
}
