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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

  @ParameterizedTest
  @ValueSource(chars = {0x0B, '\f', 0x85, 0x2028, 0x2029, 0x1A})
  void takesTheRareLineEndsToo(char end) {
    Terminal terminal = Terminal.plain(new StringReader("a" + end + "b"), out);
    assertThat(Stream.generate(() -> terminal.ask("?")).limit(2)).containsExactly("a", "b");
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
  void doesNotHoldALongLine() {
    assertThat(new LineReader(new StringReader("x".repeat(100_000))).next())
        .hasValue("x".repeat(1001));
  }

  @Test
  void doesNotReadOnAfterTheEndOfInput() throws IOException {
    Reader keys = new StringReader("last");
    LineReader lines = new LineReader(keys);
    assertThat(lines.next()).hasValue("last");
    keys.reset();
    assertThat(lines.next()).isEmpty();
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
