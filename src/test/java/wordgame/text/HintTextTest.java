package wordgame.text;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgame.Fixtures.WORDS;
import static wordgame.Fixtures.listOf;

import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordgame.Fixtures;
import wordgame.coach.Hint;
import wordgame.rules.Bag;
import wordgame.rules.Game;
import wordgame.rules.Position;
import wordgame.rules.Rack;
import wordgame.words.Vocabulary;

class HintTextTest {
  private static final String PLENTY = "AAAAEEEEIIIOOOUDDLLNNNRRRSSTTT";

  private static String hint(String rack, String unseen, String words) {
    Position position = new Position(new Rack(rack), unseen, Set.of());
    return HintText.play(Hint.of(listOf(words.split(" ")), position).orElseThrow(), position);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "AEIOOP_ | ZOO POP | ZOO for 12 points (blank as Z).;It keeps A E I P.",
        "FLRSTT_ | FLY | FLY for 9 points (blank as Y), losing 6.;It keeps R S T T.",
        "VALVEXO | VALVE | VALVE for 11 points.;It gets rid of the Vs, and keeps O X.",
        "VATVEOS | VAT | VAT for 6 points.;It keeps E O S V.",
        "QUIZZES | QUIZZES | QUIZZES for 34 points.;It gets rid of the Q and the Zs, and uses your whole rack.",
        "CAT_EOS | CAT CHAT | CAT for 5 points.;It keeps E O S _.;CHAT is longer, but would lose 6 points (blank as H).",
        "ZAPEEOS | ZAP PEAS | ZAP for 14 points.;It gets rid of the Z, and keeps E E O S.;PEAS is longer, but would keep the Z.",
        "HOMERST | HOMES STEM | STEM for 6 points.;It keeps H O R.;HOMES is longer, but would keep no vowel."
      })
  void saysWhatItShedsAndKeepsAndWhyNotALongerWord(String rack, String words, String lines) {
    assertThat(hint(rack, PLENTY, words)).isEqualTo("Hint: " + lines.replace(';', '\n') + "\n");
  }

  @Test
  void breaksALineThatWouldBeTooWide() {
    assertThat(hint("JKQVXZ", PLENTY, "JKQVXZ"))
        .contains("the V, the X and the Z,\nand uses your whole rack.\n");
  }

  @Test
  void countsTheVowelsOfABagThatIsShortOfThem() {
    assertThat(hint("LIEUIIO", "AEIOUAEIDDLLNNNRRRSSTTTBCDG", "LIE LIEU"))
        .isEqualTo(
            """
            Hint: LIE for 3 points.
            It keeps I I O U.
            LIEU is longer, but uses more vowels, and the bag has only 8 in 27 tiles.
            """);
  }

  @Test
  void plansTheEnd() {
    assertThat(hint("HEN", "", "HE HEN"))
        .isEqualTo("Hint: HEN for 6 points.\nIt uses your whole rack.\n");
    assertThat(hint("HEN", "OAK", "HEN OAK"))
        .isEqualTo(
            """
            Hint: HEN for 6 points.
            It uses your whole rack.
            You will draw the rest of the bag: A K O.
            The plan is HEN, then OAK.
            That uses every tile.
            """);
    assertThat(hint("HEN", "OA_", "HEN OAK"))
        .endsWith("\nThat uses every tile, but on blanks it loses 5 points in all.\n");
  }

  @Test
  void givesWhatAPlanLosesOnAllItsBlanks() {
    assertThat(hint("VVWW__", "", "AWW VAV")).contains("but on blanks it loses 18 points in all.");
    assertThat(hint("HE_OO_", "", "HEN ZOO")).contains("but on blanks it loses 9 points in all.");
  }

  @Test
  void namesWhatItsOwnPlanStrandsBeforeFaultingAnother() {
    assertThat(hint("EEIINPS", "Q", "SINE PIE PINES"))
        .isEqualTo(
            """
            Hint: SINE for 4 points.
            It keeps E I P.
            You will draw the rest of the bag: Q.
            The plan is SINE, then PIE.
            That strands Q, and loses 10 points in all.
            PINES is longer, but would leave E I Q, and lose at least 12 points.
            """);
  }

  @Test
  void setsALongerWordsWholeLossAgainstThatOfThePlan() {
    assertThat(hint("QV_EEOG", "", "EVE GO QI EVOKE"))
        .contains("loses 9 points in all.\n")
        .contains("\nEVOKE is longer, but would leave G Q, and lose at least 17 points.\n");
    assertThat(hint("OOAT_", "", "ZOO AT TABOO"))
        .endsWith("\nTABOO is longer, but would lose 7 points (blank as B).\n");
  }

  @Test
  void doesNotWarnAgainstALongerWordThatEndsAsWell() {
    Position position = Fixtures.drawn("ENODYMKO_").position();
    assertThat(HintText.play(Hint.of(WORDS, position).orElseThrow(), position))
        .contains("That uses every tile.")
        .doesNotContain("MONKEY");
  }

  @Test
  void explainsEveryWordOfAPlanThatNeedsIt() {
    assertThat(hint("QATSEEN", "", "QAT SNEE"))
        .endsWith("\nQAT: a shrub whose leaves are chewed\nSNEE is a less common word.\n");
  }

  @Test
  void offersAnEverydayWordBesideARareOneUnlessItHasWarnedAgainstIt() {
    assertThat(hint("PREL_NR", PLENTY, "PREZ PEN"))
        .isEqualTo(
            """
            Hint: PREZ for 15 points (blank as Z).
            It keeps L N R.
            PREZ is a less common word.
            A more familiar play: PEN for 5 points.
            """);
    assertThat(hint("PREL_NR", PLENTY, "PREZ PLANER"))
        .contains("PLANER is longer")
        .doesNotContain("familiar");
    assertThat(hint("PREL_NR", PLENTY, "PREZ ER")).doesNotContain("familiar play");
  }

  @Test
  void offersAnEverydayWordBesideARescueWordUntilTheEndgame() {
    assertThat(hint("QIATEEO", PLENTY, "QI AT"))
        .endsWith(
            """

            QI: life energy, in Chinese thought
            A more familiar play: AT for 2 points.
            That would keep the Q.
            """);
    assertThat(hint("QIATEEO", "S", "QI AT")).contains("\nQI: ").doesNotContain("familiar");
  }

  @Test
  void aFamiliarPlayAdmitsToKeepingTheQAsALongerWordDoes() {
    Position position = Game.start(Bag.shuffled(9201)).draw().position();
    assertThat(HintText.play(Hint.of(WORDS, position).orElseThrow(), position))
        .contains("\nFIATS is longer, but would keep the Q.\n")
        .endsWith("\nA more familiar play: FAST for 7 points.\nThat would keep the Q.\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "QVVATEO | QVV AT | AT for 2 points.;That would keep the Q and the Vs.",
        "QVXATEO | QVX AX | AX for 9 points.;That would keep the Q and the V.",
        "QIATVEO | QI AT | AT for 2 points.;That would keep the Q."
      })
  void aFamiliarPlayAdmitsOnlyTilesThatTheHintGetsRidOf(String rack, String words, String lines) {
    assertThat(hint(rack, PLENTY, words))
        .endsWith("\nA more familiar play: " + lines.replace(';', '\n') + "\n");
  }

  @Test
  void putsAKnownWordBeforeAnOddOne() {
    Position position = Game.start(Bag.shuffled(333)).draw().position();
    Hint hint = Hint.of(WORDS, position).orElseThrow();
    assertThat(position.rack().canMake("FY")).isTrue();
    assertThat(Vocabulary.kindOf(hint.play().word())).isEqualTo(Vocabulary.Kind.EVERYDAY);
  }

  @Test
  void neverNamesAWithheldWord() {
    assertThat(hint("FAGOT", "", "FAGOT GOAT")).startsWith("Hint: GOAT ").doesNotContain("FAGOT");
    assertThat(hint("RETARDE", PLENTY, "RETARD TAR")).doesNotContain("RETARD");
  }

  @Test
  void everyHintFitsTheScreenAndSaysWhatItKeeps() {
    for (int seed = 0; seed < 20; seed++) {
      Game game = Game.start(Bag.shuffled(seed)).draw();
      while (!game.isOver()) {
        Optional<Hint> hint = Hint.of(WORDS, game.position());
        if (hint.isPresent()) {
          String text = HintText.play(hint.get(), game.position());
          assertThat(text).containsPattern("(It|and) (keeps( [A-Z_])+|uses your whole rack)\\.\n");
          assertThat(text.lines()).hasSizeLessThan(13).allMatch(line -> line.length() <= 80);
        }
        game = hint.isPresent() ? game.play(hint.get().play().word()) : game.draw();
      }
    }
  }
}
