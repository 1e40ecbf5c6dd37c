package wordgame;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import terminal.ClosedPipe;
import terminal.Jvm;
import terminal.Session;

class MainTest {
  private static final String MAIN = "wordgame.Main";

  @TempDir static Path classes;
  @TempDir Path home;

  /** The project may lie in a folder that the C locale cannot spell. */
  @BeforeAll
  static void copyTheClasses() throws IOException {
    Path built = Path.of("target", "classes");
    try (Stream<Path> files = Files.walk(built)) {
      for (Path file : files.skip(1).toList()) {
        Files.copy(file, classes.resolve(built.relativize(file)));
      }
    }
  }

  /** As {@link Jvm#command}, but in the locale that knows only ASCII. */
  private ProcessBuilder inTheCLocale(String... args) {
    ProcessBuilder game = Jvm.command(home, args);
    game.command().replaceAll(arg -> arg.equals(Jvm.CLASS_PATH) ? classes.toString() : arg);
    game.command().removeIf(arg -> arg.startsWith("-javaagent"));
    assumeTrue(
        US_ASCII.newEncoder().canEncode(game.command() + " " + home),
        "The C locale cannot reach the JDK or the temporary folder.");
    game.environment().put("LC_ALL", "C");
    return game;
  }

  @ParameterizedTest
  @ValueSource(strings = {"-Duser.language=tr", "-Duser.language=ar"})
  void playsTheSameInAnyLocale(String locale) throws Exception {
    String typed = "d\nw café\nhint\nw i\nprint\nquit\n";
    Session session = Jvm.run(inTheCLocale(locale, MAIN, "--tiles", "cafeiit"), typed);
    assertThat(session).isEqualTo(new Player(home).run(typed, "--tiles", "cafeiit"));
    assertThat(session.out()).contains("CAFE -- 9 points\nI -- 1 point\n");
  }

  @Test
  void playsTodaysDeal() throws Exception {
    assertThat(Jvm.run(home, "q\n", MAIN, "--daily").out())
        .containsPattern(
            "--seed (\\d{4})(\\d\\d)(\\d\\d)\nDaily streak.*\nTowers and Tiles \\1-\\2-\\3: ");
  }

  @Test
  void endsQuietlyWhenOutputIsClosed() throws Exception {
    ClosedPipe.assertEnds(home, MAIN);
  }

  @Test
  void aRunningGameIsLockedAndAKilledOneResumes() throws Exception {
    Process first = Jvm.command(home, MAIN, "--seed", "42").start();
    try {
      first.getOutputStream().write("d\nw tuba\n".getBytes(UTF_8));
      first.getOutputStream().flush();
      for (int prompt = 0; prompt < 3; prompt++) {
        Jvm.awaitPrompt(first);
      }
      assertThat(Jvm.run(home, "", MAIN, "--resume").err()).contains("another window");
    } finally {
      first.destroyForcibly().waitFor();
    }
    assertThat(Jvm.run(home, "", MAIN, "--resume").out()).contains("Score: 6   Bag: 89");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void readsASavedGameWhoseNameTheLocaleCannotSpell() throws Exception {
    Jvm.run(home, "d\nw tuba\nq\n", MAIN, "--seed", "42");
    Path record = new Player(home).files().get(0);
    Files.move(
        record, Path.of(URI.create(record.getParent().toUri() + "pr%C3%A9f%C3%A9r%C3%A9e.txt")));
    assertThat(Jvm.run(inTheCLocale(MAIN, "--scores"), "").out()).contains("  1.      6 ");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "There is no such kind of file.")
  void doesNotSaveAGameWhoseListCameThroughAPipe() throws Exception {
    assertThat(new ProcessBuilder("mkfifo", "pipe").directory(home.toFile()).start().waitFor())
        .isZero();
    new ProcessBuilder("sh", "-c", "echo hen > pipe").directory(home.toFile()).start();
    Session session = Jvm.run(home, "d\nw hen\n", MAIN, "--tiles", "HENA", "--words", "pipe");
    assertThat(session.out()).contains("Final score: 6 ").doesNotContain("--resume");
    assertThat(session.err()).contains("Warning: cannot save, as the word list is not a file");
    assertThat(new Player(home).files()).isEmpty();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void doesNotSaveAGameWhoseListHasNoName() throws Exception {
    assertThat(Jvm.run(home, "hen\n", MAIN, "--tiles", "HEN", "--words", "/dev/stdin").err())
        .contains("1 word can be played", "Warning: cannot save, as the word list is not a file");
  }

  /** Runs a shell command in a folder with an accent, in which "$@" starts the game. */
  private Session inAccentedFolder(String command) throws Exception {
    ProcessBuilder game = inTheCLocale(MAIN);
    String folder = "\"$(printf 'caf\\303\\251')\"";
    String script = "mkdir -p " + folder + "; cd " + folder + "; echo hen > list; " + command;
    game.command().addAll(0, List.of("sh", "-c", script, "sh"));
    return Jvm.run(game, "d\nw hen\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\"$@\" --words list",
        "\"$@\" --words \"$PWD/list\"",
        "HOME=$PWD XDG_DATA_HOME= \"$@\" --scores",
        "HOME= XDG_DATA_HOME=$PWD \"$@\" --tiles HEN",
        "XDG_DATA_HOME=$PWD \"$@\" --tiles HEN"
      })
  @EnabledOnOs(OS.LINUX)
  void blamesTheLocaleForAPathThatItCannotSpell(String command) throws Exception {
    assertThat(inAccentedFolder(command).err())
        .hasLineCount(1)
        .contains("has letters that this locale lacks; try LC_ALL=C.UTF-8");
  }

  @ParameterizedTest
  @CsvSource({
    "game.jar, --no-save",
    "game.jar, --words=list",
    "GAME.JAR, --no-save",
    "game.zip, --words=list"
  })
  void namesTheCauseWhereTheJdkCannotReadItsJar(String name, String option) throws Exception {
    Files.writeString(home.resolve("list"), "hen\n");
    String jar = Files.createDirectory(home.resolve("games!")).resolve(name).toString();
    ToolProvider tool = ToolProvider.findFirst("jar").orElseThrow();
    assertThat(tool.run(System.out, System.err, "cf", jar, "-C", classes.toString(), ".")).isZero();
    Session session = Jvm.run(home, "d\nh\n", "-cp", jar, MAIN, "--tiles", "HEN", option);
    assertThat(session.status()).isOne();
    assertThat(session.err())
        .endsWith(
            "wordgame: Java cannot read a jar under a folder whose name ends in \"!\"; move it\n");
  }

  @Test
  void aListTooBigForTheHeapGetsOneLine() throws Exception {
    Files.writeString(home.resolve("big"), "cake\n".repeat(4_000_000));
    assertThat(Jvm.run(home, "", "-Xmx16m", MAIN, "--words", "big"))
        .isEqualTo(
            new Session(
                1,
                "",
                "wordgame: cannot use the word list big: it needs more memory; raise java's -Xmx\n"));
  }

  @Test
  void aSearchTooBigForTheHeapGetsOneLine() throws Exception {
    List<String> words =
        IntStream.range(0, 400_000)
            .mapToObj(n -> Integer.toString(n).chars().map(digit -> digit - '0' + 'a'))
            .map(letters -> letters.mapToObj(Character::toString).collect(Collectors.joining()))
            .toList();
    Files.write(home.resolve("big"), words);
    assertThat(Jvm.run(home, "", "-Xmx40m", MAIN, "--words", "big", "--solve", "_______"))
        .isEqualTo(
            new Session(
                1,
                "",
                """
                400000 words can be played; 0 entries were left out.
                wordgame: this needs more memory; raise java's -Xmx
                """));
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "There is no endless file.")
  void refusesAnEndlessList() throws Exception {
    Session session = Jvm.run(home, "", "-Xmx256m", MAIN, "--words", "/dev/zero");
    assertThat(session.status()).isOne();
    assertThat(session.err()).endsWith("it is larger than 100 MiB\n");
  }
}
