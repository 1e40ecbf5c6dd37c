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

class ReviewTest {
  private static final Lexicon FEW = listOf("HEN", "BLUE", "SNEE", "SEE", "ZOO", "HE");

  private static String review(Game game) {
    return new Review(game, FEW).text();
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
            """);
  }

  @Test
  void offersAnEverydayWordBeforeABetterObscureOne() {
    assertThat(review(drawn("SNEE").quit())).contains("(you could have played SEE)");
  }

  @Test
  void offersAWordThatSpendsABlankOnlyIfThereIsNoOther() {
    assertThat(review(drawn("HE_").quit())).contains("(you could have played HE)");
    assertThat(review(drawn("H_N").quit())).contains("(you could have played HEN)");
  }

  @Test
  void offersOnlyASureGainOnTheLastRack() {
    assertThat(new Review(drawn("HEN_").play("HEX").draw(), WORDS).text())
        .contains("   -2  blank played as X in HEX\n");
    assertThat(review(drawn("BLUEHN_OO").play("BLUE").play("HEN").draw()))
        .contains(" in HEN  (you could have played ZOO)\n");
    assertThat(review(drawn("HE_").play("HEN"))).contains("   -9  blank played as N in HEN\n");
    assertThat(review(drawn("H__").play("HEN")))
        .contains("  -18  blanks played as E and N in HEN\n");
  }

  @Test
  void celebratesAPerfectGame() {
    assertThat(review(drawn("HENOO_").play("HEN").play("ZOO")))
        .isEqualTo(
            """
            Final score: 18 of a possible 18
            *** A perfect game! Every tile played, and not a point lost. ***
            The coach scores 18 on this deal.
            """);
  }

  @Test
  void skipsTheCoachOnlyAfterAFewMoves() {
    Game early = drawn("V".repeat(100)).draw().draw().draw().draw();
    assertThat(review(early.quit())).endsWith(" -288  never played 72 tiles\n");
    assertThat(review(early.draw().quit())).endsWith("The coach scores 0 on this deal.\n");
  }

  @Test
  void sumsTheSmallestLossesIntoOneLine() {
    Game twelve =
        drawn("A".repeat(7) + "V".repeat(77))
            .playedOutBy(position -> new Turn.Draw(position.rack()));
    assertThat(review(twelve)).hasLineCount(14).doesNotContain("smaller");
    Game thirteen =
        drawn("A".repeat(7) + "V".repeat(77) + "D")
            .playedOutBy(position -> new Turn.Draw(position.rack()));
    assertThat(review(thirteen)).hasLineCount(14).contains("\n   -9  2 smaller losses\n");
  }

  @Test
  void scorePlusLossesIsAlwaysTheCeilingAndFitsOneScreen() {
    for (int seed = 0; seed < 60; seed++) {
      Random random = new Random(seed);
      Game game = Game.start(Bag.shuffled(seed));
      for (int moves = seed; moves > 0 && !game.isOver(); moves--) {
        game = afterRandomMove(game, random);
      }
      List<String> lines = new Review(game.quit(), WORDS).text().lines().toList();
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
