package wordgame;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgame.Fixtures.WORDS;
import static wordgame.Fixtures.afterRandomMove;
import static wordgame.Fixtures.drawn;
import static wordgame.Fixtures.listOf;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import wordgame.rules.Bag;
import wordgame.rules.Game;
import wordgame.rules.Turn;
import wordgame.words.Lexicon;

class ReviewTextTest {
  private static final Lexicon FEW = listOf("HEN", "BLUE", "SNEE", "SEE", "ZOO", "HE", "QI");

  private static String review(Game game) {
    return review(game, FEW);
  }

  private static String review(Game game, Lexicon words) {
    ReviewText text = new ReviewText(game, words);
    return text.score() + text.rest();
  }

  @Test
  void namesEachLossAndWhatWasAvailable() {
    Game game = drawn("H_NOOVV" + "SEE" + "VVVVVVV" + "BLUEX").play("HEN").draw().draw().quit();
    assertThat(review(game))
        .isEqualTo(
            """
            Final score: 6 of a possible 70
               -9  blank played as E in HEN  (you could have played ZOO)
              -13  threw away E E O O S V V  (you could have played SEE)
              -28  threw away V V V V V V V  (there was no word)
              -14  never played B L U E X  (you could have played BLUE)
            Why tiles were stranded: on turn 4 you gave up on B E L U X.
            The coach plays BLUE there, and goes on to save 6 points.
            Your best word was HEN, for 6 points.
            """);
  }

  @Test
  void findsTheLatestTurnFromWhichTheCoachDoesBetter() {
    Lexicon words = listOf("OAT", "GOAT", "HEN", "HENS", "SO");
    assertThat(review(drawn("GOATHEN").play("OAT").play("HEN").draw(), words))
        .isEqualTo(
            """
            Final score: 9 of a possible 11
               -2  threw away G  (there was no word)
            Why tiles were stranded: on turn 1 you played OAT from A E G H N O T.
            The coach plays HEN there, and goes on to save 2 points.
            The coach scores 11 on this deal. It plays 2 words, and you played 2.
            Your best word was HEN, for 6 points.
            """);
    assertThat(review(drawn("GOATHEN").play("HEN").play("OAT").draw(), words))
        .contains("on turn 2 you played OAT from A G O T.\nThe coach plays GOAT there");
  }

  @Test
  void blamesLuckWhereTheCoachDoesNoBetter() {
    assertThat(review(drawn("HENV").play("HEN").draw()))
        .contains("\nThe stranded tiles were bad luck: the coach does no better from any turn.\n");
    assertThat(review(drawn("HENBLUEX").quit())).doesNotContain("luck", "Why tiles were stranded");
  }

  @Test
  void doesNotChargeThePlayerWithWhatNobodyCouldAvoid() {
    Game daily = Game.start(Bag.shuffled(20261225)).draw();
    assertThat(review(daily.play("CAST").quit(), listOf("CAST", "TSK")))
        .contains(
            """
               -5  nobody could avoid this: every word from C D L S T W _ wastes a blank
               -4  blank played as A in CAST  (you could have played TSK)
            """)
        .contains("\nTSK: ");
    assertThat(review(drawn("VVVVVVV" + "HE_VVVV" + "VV").draw().play("HE").draw().quit()))
        .containsOnlyOnce("nobody")
        .contains("  -28  nobody could avoid this: V V V V V V V makes no word\n");
  }

  @Test
  void namesUpToThreeEverydaySevensThatWereNeverPlayed() {
    Game game = drawn("PAINTER" + "KITCHEN" + "MORNING" + "BALLOON" + "PACKAGE" + "KITCHEN");
    assertThat(review(game.play("PAINTER").draw().draw().draw().draw().play("KITCHEN"), WORDS))
        .contains("\nSeven-letter words that you missed: THICKEN, MORNING and BALLOON.\n");
  }

  @Test
  void givesNothingAwayInAGameThatCanGoOn() {
    assertThat(review(drawn("BALLOON"), WORDS))
        .isEqualTo("Final score: 0 of a possible 9\n   -9  never played B A L L O O N\n");
  }

  @Test
  void offersAnEverydayWordBeforeABetterRareOneAndNoWithheldOne() {
    assertThat(review(drawn("SNEE").quit())).contains("(you could have played SEE)");
    assertThat(review(drawn("FAGOT").quit(), listOf("FAGOT"))).doesNotContain("FAGOT", "no word");
  }

  @Test
  void offersAWordThatSpendsABlankOnlyIfThereIsNoOther() {
    assertThat(review(drawn("HE_").quit())).contains("(you could have played HE)");
    assertThat(review(drawn("H_N").quit())).contains("(you could have played HE");
  }

  @Test
  void offersOnlyASureGainOnTheLastRack() {
    assertThat(review(drawn("HEN_").play("HEX").draw(), WORDS))
        .contains("   -2  blank played as X in HEX\n");
    assertThat(review(drawn("BLUEHN_OO").play("BLUE").play("HEN").draw()))
        .contains(" in HEN  (you could have played ZOO)\n");
    assertThat(review(drawn("HE_").play("HEN"))).contains("   -9  blank played as N in HEN\n");
    assertThat(review(drawn("HI__").play("HEN").draw()))
        .contains("  -18  blanks played as E and N in HEN");
  }

  @Test
  void celebratesAPerfectGame() {
    assertThat(review(drawn("HENOO_").play("HEN").play("ZOO")))
        .isEqualTo(
            """
            Final score: 18 of a possible 18
            *** A perfect game! Every tile played, and not a point lost. ***
            The coach scores 18 on this deal. It plays 2 words, and you played 2.
            Your best word was ZOO, for 12 points.
            """);
  }

  @Test
  void skipsTheCoachOnlyAfterAFewMoves() {
    Game early = drawn("HE" + "V".repeat(98)).draw().draw().draw().draw();
    assertThat(review(early.quit())).contains(" never played 72 tiles\n").doesNotContain("scores");
    assertThat(review(early.draw().quit())).contains("The coach scores 5 on this deal.");
  }

  @Test
  void sumsTheSmallestLossesIntoOneLine() {
    Game game =
        drawn("HEAAAAA" + "V".repeat(70) + "D")
            .playedOutBy(position -> new Turn.Draw(position.rack()));
    assertThat(review(game)).contains("\n  -12  2 other losses\n");
  }

  @Test
  void scorePlusLossesIsAlwaysTheCeilingAndFitsOneScreen() {
    for (int seed = 0; seed < 60; seed++) {
      Random random = new Random(seed);
      Game game = Game.start(Bag.shuffled(seed));
      for (int moves = seed; moves > 0 && !game.isOver(); moves--) {
        game = seed % 10 == 5 ? game.draw() : afterRandomMove(game, random);
      }
      List<String> lines = review(game.quit(), WORDS).lines().toList();
      int lost =
          lines.stream()
              .map(String::strip)
              .filter(line -> line.startsWith("-"))
              .mapToInt(line -> -Integer.parseInt(line.split(" ")[0]))
              .sum();
      assertThat(lines.get(0)).isEqualTo("Final score: " + (207 - lost) + " of a possible 207");
      assertThat(lines).hasSizeLessThan(20).allMatch(line -> line.length() <= 80);
    }
  }
}
