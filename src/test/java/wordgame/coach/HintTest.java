package wordgame.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgame.Fixtures.WORDS;
import static wordgame.Fixtures.bestOnLastRack;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import wordgame.Fixtures;
import wordgame.coach.Rival.Fact;
import wordgame.rules.Bag;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Tiles;
import wordgame.words.Vocabulary;
import wordgame.words.Vocabulary.Kind;

/** Checks the facts of every hint in many games against the position, without asking the coach. */
class HintTest {
  private static final Map<Game, Hint> HINTS = new LinkedHashMap<>();

  /** Whole games, and short ones, which end badly more often. */
  @BeforeAll
  static void followTheHints() {
    for (int seed = 0; seed < 200; seed++) {
      Game game = Fixtures.drawn(Bag.shuffled(seed).next(seed < 50 ? 100 : 7 + seed % 5));
      while (!game.isOver()) {
        Optional<Hint> hint = Hint.of(WORDS, game.position());
        if (hint.isPresent()) {
          HINTS.put(game, hint.get());
        }
        game = hint.isPresent() ? game.play(hint.get().play().word()) : game.draw();
      }
    }
  }

  @Test
  void shedsTheAwkwardTilesThatLeaveTheRack() {
    HINTS.forEach(
        (game, hint) -> {
          String gone = game.rack().tiles().replaceAll("[^JKQVXZ]", "");
          gone = gone.replaceAll("[." + hint.play().left().tiles() + "]", "");
          assertThat(Tiles.sorted(Hint.shedBy(hint.play())))
              .as("%s", hint)
              .isEqualTo(Tiles.sorted(gone));
        });
  }

  @Test
  void aRivalIsALongestEverydayWordWithTheFirstFactThatHolds() {
    Set<Fact> met = EnumSet.noneOf(Fact.class);
    HINTS.forEach(
        (game, hint) -> {
          List<Play> longest = longestEveryday(game.position(), hint.play());
          if (hint.rival().isPresent()) {
            Rival rival = hint.rival().get();
            assertThat(longest).contains(rival.play());
            assertThat(factsAgainst(rival.play(), hint, game.position())).startsWith(rival);
            met.add(rival.fact());
          } else if (!longest.isEmpty()) {
            assertThat(longest)
                .as("%s", hint)
                .anyMatch(play -> factsAgainst(play, hint, game.position()).isEmpty());
          }
        });
    assertThat(met).containsExactly(Fact.values());
  }

  @Test
  void aPlanIsWhatFollowingTheHintsGives() {
    int stranding = 0;
    for (Game game : HINTS.keySet()) {
      Hint hint = HINTS.get(game);
      assertThat(hint.plan().isPresent()).isEqualTo(game.after(hint.play()).bag().isEmpty());
      if (hint.plan().isPresent()) {
        Game end = game;
        for (Play play : hint.plan().get().plays()) {
          assertThat(HINTS.get(end).play()).isEqualTo(play);
          end = end.play(play.word());
        }
        assertThat(HINTS).doesNotContainKey(end);
        assertThat(hint.plan().get().stranded()).isEqualTo(end.position().rack().tiles());
        assertThat(hint.plan().get().loss()).isEqualTo(game.stillPossible() - end.score());
        stranding += end.rack().isEmpty() ? 0 : 1;
      }
    }
    assertThat(stranding).isGreaterThan(10);
  }

  @Test
  void offersOnlyAnEverydayWordThatItHasNotWarnedAgainst() {
    List<Hint> offers = HINTS.values().stream().filter(h -> h.familiar().isPresent()).toList();
    assertThat(offers).isNotEmpty();
    for (Hint hint : offers) {
      assertThat(Vocabulary.kindOf(hint.play().word())).isEqualTo(Kind.RARE);
      assertThat(Vocabulary.kindOf(hint.familiar().get().word())).isEqualTo(Kind.EVERYDAY);
      assertThat(hint.rival().map(Rival::play)).isNotEqualTo(hint.familiar());
    }
  }

  private static List<Play> longestEveryday(Position position, Play hint) {
    List<Play> fit =
        position.plays(Vocabulary.EVERYDAY).stream()
            .filter(play -> Vocabulary.isFitToSuggest(play.word()))
            .filter(play -> play.word().length() > hint.word().length())
            .toList();
    int most = fit.stream().mapToInt(play -> play.word().length()).max().orElse(0);
    return fit.stream().filter(play -> play.word().length() == most).toList();
  }

  private static List<Rival> factsAgainst(Play longer, Hint hint, Position position) {
    List<Rival> facts = new ArrayList<>();
    String kept = longer.left().tiles();
    String keptByHint = hint.play().left().tiles();
    String bag = position.unseen();
    if (longer.loss() > hint.play().loss()) {
      facts.add(new Rival(longer, Fact.WASTES_A_BLANK, longer.blanksAs(), longer.loss()));
    }
    String awkward = kept.replaceAll("[^JKQVXZ]|[." + keptByHint + "]", "");
    if (!awkward.isEmpty()) {
      facts.add(new Rival(longer, Fact.KEEPS_AN_AWKWARD_TILE, awkward, 0));
    }
    if (vowels(kept).length() < Math.min(2, vowels(keptByHint).length())) {
      facts.add(new Rival(longer, Fact.KEEPS_FEW_VOWELS, vowels(kept), 0));
    }
    if (vowels(kept).length() < vowels(keptByHint).length()
        && vowels(bag).length() < 0.38 * bag.length()) {
      facts.add(new Rival(longer, Fact.USES_SCARCE_VOWELS, bag, 0));
    }
    if (hint.plan().isPresent()) {
      Position last = position.lastRackAfter(longer);
      int loss = longer.loss() + Tiles.ceiling(last.rack().tiles()) - bestOnLastRack(last);
      facts.add(new Rival(longer, Fact.ENDS_WORSE, last.rack().tiles(), loss));
      return loss > hint.plan().get().loss() ? facts : List.of();
    }
    return facts;
  }

  private static String vowels(String tiles) {
    return tiles.replaceAll("[^AEIOU]", "");
  }
}
