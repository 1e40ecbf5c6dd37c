package wordgame.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgame.Fixtures.WORDS;
import static wordgame.Fixtures.bestOnLastRack;
import static wordgame.Fixtures.listOf;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordgame.Fixtures;
import wordgame.coach.Rival.Fact;
import wordgame.rules.Bag;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Rack;
import wordgame.words.Vocabulary;
import wordgame.words.Vocabulary.Kind;

/** Checks a hint's facts on chosen racks, and its plan against what happens in many games. */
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

  @ParameterizedTest
  @CsvSource({
    "JARSOIN, JARS, J",
    "QUIZAEO, QUIZ, QZ",
    "VALVEXO, VALVE, VV",
    "VATVEOS, VAT, ''",
    "_OOTEAR, ZOO, ''",
    "WHYMEOS, WHY, ''"
  })
  void shedsTheAwkwardTilesThatLeaveTheRack(String rack, String word, String shed) {
    assertThat(Hint.shedBy(new Rack(rack).play(word))).isEqualTo(shed);
  }

  private static Optional<Rival> rival(String rack, String bag, String hint, String words) {
    Position position = new Position(new Rack(rack), bag, Set.of());
    Play play = position.rack().play(hint);
    return Rival.of(listOf(words.split(" ")), position, play, Optional.empty());
  }

  @ParameterizedTest
  @CsvSource({
    "CAT_EOS, AEIOUDLNRS, CAT, CHAT, WASTES_A_BLANK, H",
    "ZAP_EOS, AEIOUDLNRS, ZAP, SOAPY, WASTES_A_BLANK, Y",
    "ZAPEEOS, AEIOUDLNRS, ZAP, PEAS, KEEPS_AN_AWKWARD_TILE, Z",
    "HOMERST, AEIOUDLNRS, STEM, HOMES, KEEPS_FEW_VOWELS, ''",
    "JARSOIN, AEIOUDLNRS, JARS, JOINS, KEEPS_FEW_VOWELS, A",
    "AQUAJGE, AEIOUDLNRS, JUG, AQUA, KEEPS_FEW_VOWELS, E",
    "LIEUIIO, AEIDLNRSTT, LIE, LIEU, USES_SCARCE_VOWELS, ADEILNRSTT"
  })
  void aRivalHasTheFirstFactThatHolds(
      String rack, String bag, String hint, String longer, Fact fact, String tiles) {
    Rival rival = rival(rack, bag, hint, longer).orElseThrow();
    assertThat(rival.play().word()).isEqualTo(longer);
    assertThat(rival.fact()).isEqualTo(fact);
    assertThat(rival.tiles()).isEqualTo(tiles);
  }

  @ParameterizedTest
  @CsvSource({
    "the bag has vowels enough, LIEUIIO, LIE, LIEU",
    "it keeps as many vowels, PAINTER, PIT, PINT",
    "the hint keeps the Z too, ZAPEEOS, SEA, PEAS",
    "the hint keeps a V more than it does, VVJAEST, JET, VEST",
    "it is no longer, ZAPEEOS, ZAP, PEA",
    "it is rare, ZAPEEOS, ZAP, EPOS"
  })
  void aWordIsNoRivalWhere(String why, String rack, String hint, String other) {
    assertThat(rival(rack, "AEIOUDLNRS", hint, other)).as(why).isEmpty();
  }

  @Test
  void theRivalIsTheLongestWord() {
    assertThat(rival("ZAPUEOS", "AEIOUDLNRS", "ZAP", "PEAS POSE PAUSE").map(Rival::play))
        .contains(new Rack("AEOPSUZ").play("PAUSE"));
  }

  @Test
  void aRivalThatEndsWorseLosesWhatItIsSaidTo() {
    int checked = 0;
    for (Game game : HINTS.keySet()) {
      Optional<Rival> rival = HINTS.get(game).rival();
      if (rival.isPresent() && rival.get().fact() == Fact.ENDS_WORSE) {
        checked++;
        Game after = game.after(rival.get().play());
        assertThat(rival.get().tiles()).isEqualTo(after.position().rack().tiles());
        assertThat(rival.get().loss())
            .isEqualTo(game.stillPossible() - after.score() - bestOnLastRack(after.position()))
            .isGreaterThan(HINTS.get(game).plan().orElseThrow().loss());
      }
    }
    assertThat(checked).isPositive();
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
      assertThat(Vocabulary.kindOf(hint.play().word())).isNotEqualTo(Kind.EVERYDAY);
      assertThat(Vocabulary.kindOf(hint.familiar().get().word())).isEqualTo(Kind.EVERYDAY);
      assertThat(hint.rival().map(Rival::play)).isNotEqualTo(hint.familiar());
    }
  }
}
