package wordgame.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgame.Fixtures.WORDS;
import static wordgame.Fixtures.drawn;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordgame.Fixtures;
import wordgame.rules.Bag;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Rack;
import wordgame.words.Vocabulary;

class CoachTest {
  private static final Coach COACH = new Coach(WORDS);

  @Test
  void hasNoHintWithoutAWord() {
    assertThat(Hint.of(WORDS, drawn("VVVVVVVA").position())).isEmpty();
  }

  @Test
  void playsARescueWordToGetRidOfTheQ() {
    Game game = Fixtures.played(9126, "D INANE HAIR TOOK");
    assertThat(COACH.move(game.position())).isEqualTo(game.position().rack().play("QIS"));
  }

  @Test
  void isBlindToTheOrderOfTheBagAndTheRack() {
    Random random = new Random(1);
    for (int seed = 0; seed < 40; seed++) {
      Game game = drawn(Bag.shuffled(seed).next(8 + seed));
      String otherOrder =
          game.rack().shuffled(random).tiles()
              + new Rack(game.bag().tiles()).shuffled(random).tiles();
      assertThat(drawn(otherOrder).position()).isEqualTo(game.position());
      assertThat(Hint.of(WORDS, drawn(otherOrder).position()))
          .isEqualTo(Hint.of(WORDS, game.position()));
    }
  }

  @Test
  void isExactOnceTheBagIsEmpty() {
    for (int seed = 0; seed < 60; seed++) {
      String tiles = Bag.shuffled(seed).tiles().replace("_", "");
      int blanks = seed % 3;
      Game game = drawn(tiles.substring(0, 7 - 2 * blanks) + "_".repeat(blanks));
      assertThat(game.playedOutBy(COACH::move).score())
          .as(game.rack().tiles())
          .isEqualTo(bestByBruteForce(game.position()));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "one word for two, CARPET, CAR PET CARPET, CARPET",
    "two words for three, CARPOIL, CARP OIL CLAP OR I, CARP OIL",
    "two for three with a draw to come, CARPETSOIL, CARPETS I LO CARPET SOIL, CARPET SOIL",
    "two everyday words for a rescue word, AI, A I AI, A I",
    "two everyday words for a rare one, ATONE, AT ONE OATEN, AT ONE"
  })
  void weighsFewerWordsAgainstUnfamiliarOnes(String what, String tiles, String list, String best) {
    Game game = drawn(tiles).playedOutBy(new Coach(Fixtures.listOf(list.split(" ")))::move);
    assertThat(game.plays()).as(what).extracting(Play::word).containsOnly(best.split(" "));
  }

  @Test
  void doesNotPlanToPlayAWordTwice() {
    for (String rack : List.of("AAAIIOO", "QIQI", "A_A_", "I_I_I_", "____")) {
      Game game = drawn(rack);
      assertThat(game.playedOutBy(COACH::move).score())
          .as(rack)
          .isEqualTo(bestByBruteForce(game.position()));
    }
  }

  private static int bestByBruteForce(Position position) {
    return Fixtures.bestOnLastRack(position, Vocabulary::isFitToSuggest);
  }

  @Test
  void isExactWithSevenBlanks() {
    Game game = drawn("_______").playedOutBy(COACH::move);
    assertThat(game.plays()).extracting(Play::word).containsExactlyInAnyOrder("ZZZS", "ZZZ");
  }

  /** A guard against a broken strategy. Its real strength is the benchmark's to measure. */
  @Test
  void playsMostDealsPerfectly() {
    int perfect = 0;
    for (int seed = 0; seed < 50; seed++) {
      perfect += Game.start(Bag.shuffled(seed)).playedOutBy(COACH::move).score() == 207 ? 1 : 0;
    }
    assertThat(perfect).isGreaterThanOrEqualTo(46);
  }
}
