package wordgame.text;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgame.Fixtures.WORDS;
import static wordgame.Fixtures.afterRandomMove;
import static wordgame.Fixtures.drawn;
import static wordgame.Fixtures.listOf;
import static wordgame.Fixtures.played;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordgame.coach.Review;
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
    return ReviewText.score(game).stripLeading() + ReviewText.of(Review.of(game, words), game);
  }

  @Test
  void namesEachLossAndWhatWasAvailable() {
    Game game = drawn("H_NOOVV" + "SEE" + "VVVVVVV" + "BLUEX").play("HEN").draw().draw().quit();
    assertThat(review(game))
        .isEqualTo(
            """
            Final score: 6 of a possible 70
               -9  blank played as E in HEN  (you could have played ZOO)
              -13  threw away E E O O S V V
              -28  threw away V V V V V V V  (there was no word)
              -14  never played B E L U X  (you could have played BLUE)
            Par: 18 in 2 words, which is how the coach plays this deal.
            You scored 6 in 1 word: 12 points short of par.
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
            Why you were left with G: on turn 1 you played OAT.
            From A E G H N O T the coach plays GOAT, and goes on to score 11.
            Par: 11 in 2 words, which is how the coach plays this deal.
            You scored 9 in 2 words: 2 points short of par.
            """);
    assertThat(review(drawn("GOATHEN").play("HEN").play("OAT").draw(), words))
        .contains("on turn 2 you played OAT.\nFrom A G O T the coach plays GOAT,");
  }

  @Test
  void blamesLuckWhereTheCoachDoesNoBetter() {
    assertThat(review(drawn("HENV").play("HEN").draw()))
        .contains("\nStranding V was bad luck: the coach does no better on this deal.\n");
    assertThat(review(drawn("HENBLUEX").quit())).doesNotContain("luck", "Why you");
    assertThat(review(drawn("TKX_CXF").play("KY").draw(), WORDS))
        .contains("5 points short of par")
        .doesNotContain("luck");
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
  void givesNothingAwayInAGameThatCanGoOn() {
    assertThat(review(drawn("BALLOON"), WORDS))
        .isEqualTo("Final score: 0 of a possible 9\n   -9  never played A B L L N O O\n");
  }

  @Test
  void explainsTheWordThatItOffersAndOffersNoWithheldOne() {
    assertThat(review(drawn("SNEE").quit(), listOf("SNEE")))
        .contains(
            """
               -4  never played E E N S  (you could have played SNEE)
            SNEE is a less common word.
            Par:\s""");
    assertThat(review(drawn("FAGOT").quit(), listOf("FAGOT"))).doesNotContain("FAGOT", "no word");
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
            Par: 18 in 2 words, which is how the coach plays this deal.
            You equalled par!
            """);
  }

  @Test
  void parIsBeatenByMorePointsOrByFewerWords() {
    Lexicon words = listOf("AT", "ONE", "OATEN", "A", "TO", "FAGOT", "GOAT");
    assertThat(review(drawn("ATONE").play("OATEN"), words))
        .contains("\nPar: 5 in 2 words, ", "\nYou beat par, with 5 in 1 word!\n");
    assertThat(review(drawn("FAGOT").play("FAGOT"), words))
        .contains("\nPar: 5 in 1 word, ", "\nYou beat par, with 9 in 1 word!\n");
    assertThat(review(drawn("GOAT").play("A").play("TO").quit(), words))
        .endsWith("\nYou scored 3 in 2 words: 2 points short of par.\n");
    assertThat(review(drawn("CARPET").play("CAR").play("PET"), WORDS))
        .endsWith("\nYou scored 10 in 2 words: 1 word over par.\n");
  }

  @Test
  void saysHowManyHintsItTookToMatchOrBeatPar() {
    Lexicon words = listOf("AT", "ONE", "OATEN");
    assertThat(review(drawn("ATONE").hinted().play("OATEN"), words))
        .endsWith("\nYou beat par, with 5 in 1 word, using 1 hint.\n");
    assertThat(review(drawn("ATONE").hinted().play("AT").hinted().play("ONE"), words))
        .endsWith("\nYou equalled par, using 2 hints.\n");
  }

  @Test
  void saysNoNewWordWhereTheOnlyOnesHaveBeenPlayed() {
    assertThat(review(drawn("II").play("I").draw(), WORDS))
        .contains("   -1  threw away I  (there was no new word)\n");
  }

  @Test
  void explainsTheLargestLossThoughAnOddWordWasThere() {
    String moves =
        "D UPVOTE SAWED UFOS FINK D ORDER JELLO VICAR GUTTED TEENY BASING PROM TRIAL BRINE INANE"
            + " AXE AWAIT SHIV D EYE D";
    assertThat(review(played(327, moves), WORDS))
        .contains("  -25  threw away C D G H L M Z  (you could have played CH)\n")
        .contains("  -16  threw away A I O O O Q U  (you could have played A)\n")
        .containsOnlyOnce("Why you")
        .contains("\nWhy you were left with C D G H L M Z: ");
  }

  @Test
  void namesASmallWordThatSavesTheRackAndBlamesNoEarlierTurn() {
    assertThat(review(played(9109, "D HER BIRD D D").quit(), WORDS))
        .contains("  -14  threw away I I J O O S U  (you could have played IS)\n")
        .doesNotContain("Why you");
    String moves = "D VAT GUN NEEDS RUN JOWL HEWS ACED THEM MORE BEG ARIA SURETY PAIRED GIF BAA D";
    assertThat(review(played(9523, moves).quit(), WORDS))
        .contains("(you could have played ICY)")
        .doesNotContain("Why you");
  }

  @Test
  void namesAWordThoughTheBagIsHardEitherWay() {
    assertThat(review(drawn("CARESTO" + "VVVVVVV").draw().draw(), WORDS))
        .contains("   -9  threw away A C E O R S T  (you could have played COASTER)\n");
    assertThat(review(played(5019, "D WHOP VAN D").quit(), WORDS))
        .contains("   -9  threw away A B L O R S U  (you could have played BLURS)\n");
    assertThat(review(drawn("HENAAAA" + "VVVVVVV").draw().draw()))
        .contains("  -10  threw away A A A A E H N  (you could have played HEN)\n");
  }

  @Test
  void namesNoWordWhereTheDrawDoesAsWell() {
    // HEN scores 6, but splits BLUE between two racks.
    assertThat(review(drawn("HENAAAA" + "BLUE").draw().play("BLUE")))
        .contains("  -10  threw away A A A A E H N\n");
  }

  @Test
  void aLoneLetterIsNoAnswerToTheQ() {
    assertThat(review(played(9208, "D HEY BIB FORE D").quit(), WORDS))
        .contains("  -23  threw away E I I J Q U U  (you could have played QI)\n")
        .contains("\nWhy you were left with E I I J Q U U: on turn 3 you played FORE.\n");
  }

  @Test
  void namesALoneLetterThatIsTheCoachsOwnWordButStillExplainsTheQ() {
    Game game = drawn("TENAIQU" + "OOO" + "T").play("TEN").draw().draw();
    assertThat(review(game, listOf("TEN", "A", "QUIT", "QUITE", "NO", "TOO")))
        .contains("  -16  threw away A I O O O Q U  (you could have played A)\n")
        .contains("\nWhy you were left with A I O O O Q U: on turn 1 you played TEN.\n");
    assertThat(review(drawn("AHISQ").draw(), listOf("A", "HIS", "QIS")))
        .as("HIS helps too, but the coach plays A and then QIS")
        .contains("(you could have played A)");
  }

  @Test
  void aLoneLetterIsStillTheAnswerToARackOfVowels() {
    assertThat(review(played(9003, "D BEEN D").quit(), WORDS))
        .contains("   -7  threw away A E E E I O U  (you could have played A)\n")
        .doesNotContain("Why you");
  }

  @Test
  void aLongerWordIsACureThoughItKeepsTheQ() {
    assertThat(review(drawn("HISQAT").draw(), listOf("QATS", "HIS", "AT")))
        .contains("(you could have played HIS)");
  }

  @Test
  void namesAnotherWordWhereTheCoachsFirstIsOnlyASmallStep() {
    assertThat(review(drawn("EIILUUX").draw(), listOf("I", "U", "LUXE", "IXU", "LEI")))
        .contains("(you could have played LUXE)");
  }

  @Test
  void namesAnEverydayWordThatHelpsBeforeTheCoachsOddOne() {
    assertThat(review(drawn("SNEE").draw(), listOf("SNEE", "SEE", "EN")))
        .contains("(you could have played SEE)");
    assertThat(review(drawn("QIAT").draw(), listOf("QAT", "AT")))
        .contains("(you could have played QAT)");
  }

  @Test
  void aRackThatNoPlayLedToDoesNotHideOneThatAPlayDid() {
    Game game = drawn("CDGHLMZ" + "CATSVVW").draw().play("CATS").draw();
    assertThat(review(game, WORDS)).contains("\nWhy you were left with V V W: ");
  }

  @Test
  void leavesATrifleUnexplainedBesideALargeLoss() {
    Lexicon words = listOf("OAT", "GOAT", "HEN", "SO", "SOON", "JUKEBOX");
    assertThat(review(drawn("JUKEBOX" + "GOATHEN").draw().play("OAT").play("HEN").draw(), words))
        .contains("(you could have played JUKEBOX)", "   -2  threw away G ")
        .doesNotContain("Why you", "luck");
    assertThat(review(drawn("SOONOOO" + "GOATHEN").draw().play("OAT").play("HEN").draw(), words))
        .as("2 is under a third of 7")
        .doesNotContain("Why you");
    assertThat(review(drawn("GOATHEN").play("OAT").play("HEN").quit(), words))
        .contains("Why you were left with G");
  }

  @ParameterizedTest
  @CsvSource({"HENQ, true", "HENQAA, true", "HENQAAA, false", "HEN__AA, false"})
  void namesAWordOnlyIfItSavesAThirdOfTheLoss(String rack, boolean named) {
    assertThat(review(drawn(rack).draw(), listOf("HEN")).contains("could have played HEN"))
        .isEqualTo(named);
  }

  @Test
  void skipsTheCoachOnlyAfterAFewMoves() {
    Game early = drawn("HE" + "V".repeat(98)).draw().draw().draw().draw();
    assertThat(review(early.quit())).contains(" never played 72 tiles\n").doesNotContain("Par");
    assertThat(review(early.draw().quit())).contains("\nPar: 5 in 1 word,");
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
