package wordgame;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terminal.Jvm;
import terminal.Screen;
import terminal.Session;

class ReadmeTest {
  /** The text of each block in this language. */
  private static List<String> blocks(String language) throws IOException {
    String readme = Files.readString(Path.of("README.md")).replace("\r", "");
    return Pattern.compile("(?s)```(\\w*)\n(.*?)```")
        .matcher(readme)
        .results()
        .filter(block -> block.group(1).equals(language))
        .map(block -> block.group(2))
        .toList();
  }

  @Test
  void quotesMoveTowerAsItIs() throws IOException {
    assertThat(Files.readString(Path.of("src/main/java/hanoi/Hanoi.java")))
        .containsIgnoringWhitespaces("HanoiViz viz) {" + blocks("java").get(0) + "}");
  }

  @Test
  void showsRealScreensOfTheWordGame() throws IOException {
    Player player = new Player(null);
    assertThat(player.run(Screen.DUMB, new StringReader("d\nh\n"), "--seed", "10").out())
        .contains(blocks("text").get(1).replace("> h\n", "> "));
    assertThat(player.run("d;w cake;d", "--tiles", "AEC_WZLS").out())
        .contains(blocks("text").get(2));
  }

  @Test
  void theExampleCompilesAndPrintsWhatItsCommentsSay(@TempDir Path home) throws Exception {
    Files.writeString(home.resolve("Example.java"), blocks("java").get(1));
    Session session = Jvm.run(home, "", "Example.java");
    assertThat(session.err()).isEmpty();
    assertThat(session.out()).contains("Moving disk from A to B");
    assertThat(session.out().lines()).endsWith("true after 7", "[A, B, B]", "22");
  }
}
