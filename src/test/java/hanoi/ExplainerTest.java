package hanoi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import terminal.Noise;
import terminal.Screen;
import terminal.Session;
import terminal.Terminal;
import terminal.Window;

class ExplainerTest {
  private final Window window = new Window(60, 24);

  /** Types lines, each ended by a semicolon. Gives the window at every prompt, and at the end. */
  private List<String> screens(int disks, String typed) {
    Iterator<String> lines = typed.replace(';', '\n').lines().iterator();
    List<String> screens = new ArrayList<>();
    StringBuilder out = new StringBuilder();
    Reader keys =
        new StringReader("") {
          @Override
          public int read(char[] buffer, int start, int length) {
            screens.add(window.show(out).text());
            out.setLength(0);
            if (!lines.hasNext()) {
              return -1;
            }
            String line = lines.next() + "\n";
            window.show(line);
            line.getChars(0, line.length(), buffer, start);
            return line.length();
          }
        };
    new Launcher(new Terminal(keys, out, System.err, Screen.COLOUR)).run("--explain", "" + disks);
    screens.add(window.show(out).text());
    return screens;
  }

  private String lastPrompt(String typed) {
    List<String> screens = screens(3, typed);
    return screens.get(screens.size() - 2);
  }

  @Test
  void finishesASmallerCallInOneStep() {
    assertThat(lastPrompt(";;;f;"))
        .isEqualTo(
            """
            The call is done
            A: source  B: helper  C: target
                |          |          |
                |          |          1
              XX3XX        |         X2X
            =========  =========  =========
            Moves: 3 of 7                  Call stack            Next
               moveTower(2, A, C, B) {     moveTower(3, A, B, C) move
            done if (2 > 0) {              moveTower(2, A, C, B) <- now
            done   moveTower(1, A, B, C);
            done   moveDisk(A, C);
            done   moveTower(1, B, C, A);
                 }
            -> }

            This call has moved 2 disks from A to C, and returns to
            moveTower(3, A, B, C), which will move disk 3.
            Enter: step  B: back  F: finish call  Q: stop >
            """);
  }

  @Test
  void theManualShowsARealScreen() throws IOException {
    String manual = Files.readString(Path.of("README.md")).replace("\r", "");
    String shown = manual.split("## Towers of Hanoi")[1].split("```(text)?\n")[1];
    assertThat(lastPrompt(";".repeat(11))).contains(shown);
  }

  @ParameterizedTest
  @CsvSource({
    ";;;b;, 2",
    ";;BACK;, 1",
    ";b;b;;, 1",
    ";x;b;, 0",
    "f;, 1",
    "f;f;, 2",
    ";;F;, 26",
    ";;f;b;, 2",
    ";;;finish;, 13",
    ";;;f;f;, 14",
    ";;;f;;b;, 13",
    ";;;f;;b;b;b;, 2",
    ";;;;;f;, 6",
    ";;;;;;f;, 7"
  })
  void aCommandLeadsToTheSameScreenAsEnterDoes(String typed, int enters) {
    assertThat(lastPrompt(typed)).isEqualTo(lastPrompt(";".repeat(enters)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a", "A to C", "ab", "quick", "bf", "?"})
  void anythingElseGetsAReminderAndStays(String typed) {
    String tip = "Tip: step into a smaller call, then type F to trust it.";
    String reminder = "Press Enter alone, or type B, F or Q and then Enter.";
    assertThat(lastPrompt(";" + typed + ";"))
        .contains(reminder)
        .isEqualTo(lastPrompt(";").replace(tip, reminder));
  }

  @ParameterizedTest
  @CsvSource({";q;;, 2, false", "quit;, 1, false", ";, 2, false", ";;f;;, 4, true"})
  void stopsOrRunsToTheEnd(String typed, int prompts, boolean solved) {
    List<String> screens = screens(3, typed);
    assertThat(screens).hasSize(prompts + 1);
    assertThat(screens.get(prompts).contains("\nSolved in 7 moves\n")).isEqualTo(solved);
  }

  @Test
  void eightDisksFitSixtyByTwentyFour() {
    List<String> screens = screens(8, "A to C;;".repeat(2 + Recorder.stepsFor(8).size()));
    assertThat(screens.get(screens.size() - 1)).contains("Solved in 255 moves");
    assertThat(screens.subList(4, screens.size()))
        .allMatch(text -> text.lines().skip(1).findFirst().orElseThrow().contains("A: "));
    assertThat(window.overflowed()).isFalse();
  }

  @ParameterizedTest
  @EnumSource(names = {"PIPE", "DUMB"})
  void runsStraightThroughWhereItCannotPause(Screen screen) {
    String out = Session.of(Launcher::new, screen, new StringReader("q\n"), "--explain", "3").out();
    assertThat(out)
        .matches(Noise.PLAIN_TEXT)
        .doesNotContain("Enter")
        .contains("\nSolved in 7 moves\n");
    assertThat(out.lines().filter(line -> line.matches("Moving disk from . to ."))).hasSize(7);
  }
}
