package wordgame;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgame.Fixtures.WORDS;
import static wordgame.Fixtures.listOf;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordgame.rules.Bag;
import wordgame.rules.Game;
import wordgame.rules.Position;
import wordgame.rules.Rack;
import wordgame.words.Vocabulary;

class HintTextTest {
  private static final String PLENTY = "AAAAEEEEIIIOOOUDDLLNNNRRRSSTTT";

  private static String hint(String rack, String unseen, String words) {
    Position position = new Position(new Rack(rack), unseen, Set.of());
    return new HintText(listOf(words.split(" ")), position).text();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "CAT_EOS | CAT CATCH CHAT | CAT for 5 points. | Playing CHAT would lose 6 points (blank as H).",
        "HOMERST | HOME STEM | STEM for 6 points. | Playing HOME would leave no vowel.",
        "VATEOHM | VAT HAM | VAT for 6 points. | Playing HAM would keep the V, which is harder to use.",
        "IIIPAYG | PIG PAY | PIG for 6 points. | Playing PAY would keep I I I, which is harder to use.",
        "VATEORS | RAT VAT | VAT for 6 points. | No everyday word scores more, and it uses up the V.",
        "AEIOOP_ | ZOO POP | ZOO for 12 points (blank as Z). | No everyday word scores more.",
        "FLRSTT_ | FLY | FLY for 9 points (blank as Y), losing 6. | No everyday word scores more."
      })
  void saysWhatDecidedIt(String rack, String words, String advice, String reason) {
    assertThat(hint(rack, PLENTY, words)).isEqualTo("Hint: " + advice + "\n" + reason + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "HEN | '' | HE HEN | It clears the rack.",
        "HENQ | '' | HE HEN | Nothing scores more.",
        "HENATQ | '' | HE ANT THEN | No order scores more than ANT, HE.",
        "HENAT | '' | HE ANT THEN | This order clears the rack: ANT, HE.",
        "HEN | OAK | HEN OAK | It draws the rest of the bag: A K O.;This order uses every tile: HEN, OAK.",
        "HENQ | OAK | HEN OAK | It draws the rest of the bag: A K O.;The plan is HEN, OAK."
      })
  void plansTheEnd(String rack, String unseen, String words, String plan) {
    assertThat(hint(rack, unseen, words)).endsWith("\n" + plan.replace(';', '\n') + "\n");
  }

  @Test
  void saysWhatTheObviousWordWouldLoseAtTheEnd() {
    assertThat(hint("HENAT", "", "HE ANT THEN"))
        .contains("\nPlaying THEN would lose at least 1 point by the end.\n");
  }

  @Test
  void givesTheMeaningOfEveryRescueWordThatItNames() {
    assertThat(hint("QATXI", "", "QAT XI"))
        .contains("\nNo everyday word can be made.\n")
        .contains("\nQAT: " + Vocabulary.meaningOf("QAT"), "\nXI: " + Vocabulary.meaningOf("XI"));
  }

  @Test
  void suggestsARareWordOnlyToSavePointsAndThenOffersAFamiliarOne() {
    assertThat(hint("SEEN", "", "ESNE SEEN")).startsWith("Hint: SEEN ");
    assertThat(hint("CAETOIS", PLENTY, "ATOC COAT")).startsWith("Hint: COAT ");
    assertThat(hint("SEEN", "", "SNEE SEE"))
        .isEqualTo(
            """
            Hint: SNEE for 4 points.
            Playing SEE would lose at least 1 point by the end.
            It clears the rack.
            SNEE is a less common word.
            A more familiar play: SEE for 3 points.
            """);
  }

  @Test
  void neverNamesAWithheldWordNorDeniesThatThereIsOne() {
    assertThat(hint("FAGOT", "", "FAGOT GOAT"))
        .startsWith("Hint: GOAT ")
        .doesNotContain("FAGOT", "Nothing scores more");
    assertThat(hint("RETARDE", PLENTY, "RETARD TAR")).doesNotContain("RETARD", "scores more");
    assertThat(hint("FAGOT", PLENTY, "FAGOT"))
        .isEqualTo("Hint: draw, unless you see a word: the coach has none to suggest.\n");
  }

  @Test
  void everySentenceOfEveryHintIsTrue() {
    Set<String> kinds = new HashSet<>();
    for (int seed = 0; seed < 60; seed++) {
      for (Game game = Game.start(Bag.shuffled(seed)).draw(); !game.isOver(); ) {
        Position position = game.position();
        List<String> lines = new HintText(WORDS, position).text().lines().toList();
        String word = lines.get(0).split("[ ,]")[1];
        game = word.equals("draw") ? game.draw() : game.play(word);
        for (String line : lines.subList(1, lines.size())) {
          assertThat(new Claims(position, word).holds(line))
              .as("seed %d, %s, %s", seed, position, lines)
              .isTrue();
          assertThat(line).hasSizeLessThanOrEqualTo(80);
          kinds.add(line.replaceAll("\\b[A-Z]+\\b|\\d+|:.*|\\(.*", ""));
        }
      }
    }
    assertThat(kinds).hasSizeGreaterThan(20);
  }
}
