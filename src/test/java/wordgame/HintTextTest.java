package wordgame;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgame.Fixtures.listOf;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordgame.coach.Coach;
import wordgame.coach.Hint;
import wordgame.rules.Position;
import wordgame.rules.Rack;

class HintTextTest {
  private static final String PLENTY = "AAEEIIOOULNRST";

  private static String hint(String rack, String unseen, String words) {
    Coach coach = new Coach(listOf(words.split(" ")));
    Hint hint = coach.hint(new Position(new Rack(rack), unseen, Set.of())).orElseThrow();
    return new HintText(hint.position(), hint.plays(), hint.everyday()).text();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "CAT_EOS | CAT CATCH | CAT for 5 points (keeps the blank for a Q or Z)",
        "CAT_EO_ | CAT | CAT for 5 points (keeps each blank for a Q or Z)",
        "AEIOOP_ | ZOO POP | ZOO for 12 points (blank as Z, at full value)",
        "FLRSTT_ | FLY | FLY for 9 points (blank as Y, to keep going)",
        "VATEORS | RAT VAT | VAT for 6 points (uses up the V)",
        "VVATEOR | VAT | VAT for 6 points (sheds a spare V)",
        "VVALEOR | VALVE | VALVE for 11 points (uses up the V)",
        "EELTRSB | EEL | EEL for 3 points (makes room for 3 new tiles)",
        "IITEORS | IT TO | IT for 2 points (sheds a spare I)",
        "HENLOGS | HEN HOLE | HEN for 6 points (keeps G L O S, so the next rack has a vowel)",
        "HENLTGS | HEN | HEN for 6 points (makes room for 3 new tiles)"
      })
  void givesATrueReason(String rack, String words, String advice) {
    assertThat(hint(rack, PLENTY, words)).isEqualTo("Hint: " + advice + ".\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "HEN | '' | HE HEN | HEN for 6 points (clears the rack)",
        "HENQ | '' | HE HEN | HEN for 6 points (nothing scores more)",
        "HENATQ | '' | HE ANT THEN | ANT for 3 points (no order scores more than ANT, HE)",
        "HEN | OAT | HEN OAT | HEN for 6 points (this order clears the rack: HEN, OAT)",
        "HENOTAX | S | AX THEN SO | THEN for 7 points (this order clears the rack: THEN, AX, SO)"
      })
  void plansTheEnd(String rack, String unseen, String words, String advice) {
    assertThat(hint(rack, unseen, words)).isEqualTo("Hint: " + advice + ".\n");
  }

  @Test
  void prefersAnEverydayWordAmongEquals() {
    assertThat(hint("CAETOIS", PLENTY, "ATOC COAT")).startsWith("Hint: COAT ");
    assertThat(hint("SEEN", "", "ESNE SEEN"))
        .isEqualTo("Hint: SEEN for 4 points (clears the rack).\n");
  }

  @Test
  void namesTheBestEverydayWordInTheListBesideAnObscureOne() {
    assertThat(hint("SEEN", "", "SNEE SEE"))
        .isEqualTo(
            """
            Hint: SNEE for 4 points (clears the rack).
            Best everyday play: SEE for 3 points.
            """);
    assertThat(hint("SEEN", "", "SNEE")).hasLineCount(1);
  }
}
