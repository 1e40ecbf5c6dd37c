package terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TerminalTest {
  private final StringBuilder out = new StringBuilder();

  /** A program that asks one question. */
  private static Program asker(Terminal terminal) {
    return new Program("asker", "help\n", terminal) {
      @Override
      protected void start(List<String> args) {
        terminal.ask("Well");
      }
    };
  }

  @Test
  void takesEveryLineEnd() {
    Terminal terminal = Terminal.plain(new StringReader(" a \r\nb\tb\rc\n\nd"), out);
    assertThat(Stream.generate(() -> terminal.ask("?")).limit(5))
        .containsExactly("a", "b b", "c", "", "d");
    assertThat(terminal.inputEnded()).isFalse();
    assertThat(terminal.ask("?")).isEmpty();
    assertThat(terminal.inputEnded()).isTrue();
  }

  @Test
  void refusesALineOfOverAThousandCharactersAndGoesOn() {
    String longest = "x".repeat(1000);
    Terminal terminal = Terminal.plain(new StringReader(longest + "x\n" + longest + "\n"), out);
    assertThat(terminal.ask("One")).isEmpty();
    assertThat(terminal.ask("Two")).isEqualTo(longest);
    assertThat(out)
        .hasToString("One > \nThat line is too long: the limit is 1000 characters.\nTwo > \n");
  }

  @Test
  void doesNotHoldALongLine() throws IOException {
    assertThat(new LineReader(new StringReader("x".repeat(100_000))).next()).hasSize(1001);
  }

  @Test
  void aFrameReplacesAllThatWasOnTheScreen() {
    Terminal terminal = new Terminal(Reader.nullReader(), out, System.err, Screen.MONOCHROME);
    terminal.redraw("a long line\ntwo\nthree\n");
    terminal.redraw("short\n");
    terminal.print("below");
    assertThat(new Window(20, 5).show("$ run\n" + out).text()).isEqualTo("short\nbelow\n");
    assertThat(out).containsOnlyOnce("\033[2J");
  }

  @Test
  void namesTheCauseWhenInputFails() throws IOException {
    Reader closed = new StringReader("");
    closed.close();
    assertThat(Session.of(TerminalTest::asker, Screen.PIPE, closed))
        .isEqualTo(new Session(1, "Well > ", "asker: input or output failed: Stream closed\n"));
  }

  @Test
  void givesHelpAndTheVersionOfTheBuild() throws IOException {
    assertThat(Session.of(TerminalTest::asker, "", "x", "-h").out()).isEqualTo("help\n");
    assertThat(Session.of(TerminalTest::asker, "", "--help").out()).isEqualTo("help\n");
    assertThat(Session.of(TerminalTest::asker, "", "--version").out())
        .isEqualTo("asker (Towers and Tiles) " + Program.VERSION + "\n");
    assertThat(Files.readString(Path.of("pom.xml")))
        .containsIgnoringWhitespaces(
            "towers-and-tiles</artifactId><version>" + Program.VERSION + "<");
  }
}
