package wordgame.saves;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminal.Screen;
import terminal.Session;
import wordgame.Player;
import wordgame.rules.Bag;

class SavedGamesTest {
  private static final String NOTHING = "There is no unfinished game to resume.\n";
  private static final String HEADER = "towers-and-tiles 1\nstarted 0\ndeal HENBLUEXY\n";

  @TempDir Path folder;
  private Player player;

  @BeforeEach
  void sitDown() {
    player = new Player(folder);
  }

  /** The last rack, score and bag shown. */
  private static String table(Session session) {
    String out = session.out();
    return out.substring(out.lastIndexOf("Letters:"), out.lastIndexOf("Your choice"));
  }

  /** Types the lines, and before the second part does something else, as in another window. */
  private static Reader typing(String first, Runnable meanwhile, String second) {
    return new StringReader(first) {
      private Reader rest;

      @Override
      public int read(char[] buffer, int from, int length) throws IOException {
        int count = super.read(buffer, from, length);
        if (count < 0 && rest == null) {
          meanwhile.run();
          rest = new StringReader(second);
        }
        return count < 0 ? rest.read(buffer, from, length) : count;
      }
    };
  }

  @Test
  void keepsAGameFromItsFirstValidWord() throws IOException {
    player.run("d;h;w xyz;q", "--tiles", "HENAT");
    assertThat(player.files()).isEmpty();
    player.run("d;h;w xyz;p;t;w hen;s;q", "--tiles", "HENAT");
    assertThat(player.files())
        .singleElement()
        .extracting(Path::getParent)
        .isEqualTo(folder.resolve("finished"));
    assertThat(player.files().get(0))
        .hasContent(
            """
            towers-and-tiles 1
            started 1798167602000
            deal HENAT
            draw
            hint
            word HEN
            shuffle TA
            quit
            """);
  }

  @Test
  void resumesExactlyWhereTheLatestGameStopped() {
    Session older = player.run("d;w hen", "--tiles", "HENBLUE");
    Session latest = player.run("d;w tuba;s", "--seed", "42");
    assertThat(latest.out()).contains("\nThe game is saved: start with --resume");
    assertThat(table(player.run("", "--resume"))).isEqualTo(table(latest));
    assertThat(player.run("w tuba;q", "--resume").out())
        .startsWith("Resuming your game, after 1 word.\n")
        .contains("TUBA has already been played.")
        .endsWith("--seed 42\n");
    assertThat(table(player.run("w blue", "--resume"))).isEqualTo(table(older));
    assertThat(player.run("", "--resume")).isEqualTo(new Session(0, NOTHING, ""));
  }

  /** Players have files like this one. If this fails, mend the code and not the fixture. */
  @Test
  void opensVersionOne() throws IOException {
    try (InputStream fixture = getClass().getResourceAsStream("version-1.txt")) {
      Files.copy(fixture, folder.resolve("old.txt"));
    }
    assertThat(player.run("p;q", "--resume").out())
        .contains("Letters:  N  I  E  T  V  F  N\n", "Score: 22   Bag: 78 ")
        .contains("CYST -- 9 points\nZILL -- 13 points\n")
        .endsWith("Towers and Tiles 2026-12-25: 22/207 in 2 words, 2 hints\n");
    assertThat(player.run("", "--scores").out())
        .contains("22      2      2  2026-12-24  20261225\n");
  }

  @Test
  void aRecordedWordCountsThoughTheListHasDroppedIt() throws IOException {
    Path list = Files.writeString(folder.resolve("my 100% list"), "neh\n");
    player.run("d;w neh", "--tiles", "HENBLUE", "--words", list.toString());
    Files.writeString(list, "eulb\n");
    assertThat(player.run("w eulb", "--resume").out()).contains("Final score: 12 ");
  }

  @Test
  void aGameWaitsForItsWordListToComeBack() throws IOException {
    Path list = Files.writeString(folder.resolve("list"), "hen\n");
    player.run("d;w hen", "--tiles", "HENBLUE", "--words", list.toString());
    Files.delete(list);
    assertThat(player.run("", "--resume").err())
        .hasLineCount(1)
        .contains(list + ", must be put back first");
    Files.writeString(list, "hen\n");
    assertThat(player.run("", "--resume").out()).contains("Score: 6 ");
  }

  @Test
  void dropsALastLineTornAnywhereAndRecordsOnFromThere() throws IOException {
    String whole = HEADER + "draw\nword HEN\n";
    for (String torn : new String[] {"w", "word B", "word BLUE", "quit", "\0".repeat(40)}) {
      Path file = Files.writeString(folder.resolve("torn.txt"), whole + torn);
      Session session = player.run("w be", "--resume");
      assertThat(session.err()).isEmpty();
      assertThat(file).hasContent(whole + "word BE\n");
    }
  }

  @Test
  void resumesAFinishedGameThatLostItsEnd() throws IOException {
    player.run("d;w hen;q", "--tiles", "HENBLUE");
    Path file = player.files().get(0);
    Files.writeString(file, Files.readString(file).replace("quit\n", "qu"));
    assertThat(player.run("w blue", "--resume").out()).contains("Final score: 12 ");
    assertThat(player.files()).containsExactly(file);
  }

  @Test
  void opensARecordThatWindowsHasSaved() throws IOException {
    Files.writeString(
        folder.resolve("a.txt"), "\uFEFF" + (HEADER + "draw\nword HEN\n").replace("\n", "\r\n"));
    assertThat(player.run("", "--resume").out()).contains("Score: 6 ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "tiles 1 | tiles 2 | it is from a newer version of the game",
        "tiles 1 | tiles 0 | it is damaged at \"0\"",
        "towers | 'x' | it is damaged, or is not a saved game",
        "started | begun | it is damaged: the started line is missing",
        "draw | print | it is damaged at \"print\"",
        "started 0 | started x | it is damaged at \"x\"",
        "deal | seed 1;deal | it is damaged at \"HENBLUEXY\"",
        "deal | daily 2026-02-30;deal | it is damaged at its daily or words line",
        "deal | words list.txt;deal | it is damaged at its daily or words line",
        "XY | X9 | it is damaged at \"HENBLUEX9\"",
        "draw | d | it is damaged at \"d\"",
        "draw | draw 7 | it is damaged at \"draw 7\"",
        "draw | jump | it is damaged at \"jump\"",
        "word HEN | word | it is damaged at \"word\"",
        "word HEN | word ZOO | it is damaged at \"word ZOO\"",
        "word HEN | word E;word E | it is damaged at \"word E\"",
        "word HEN | shuffle QQQQQQQ | it is damaged at \"shuffle QQQQQQQ\"",
        "word HEN | quit;hint | it is damaged at \"hint\""
      })
  void aBadFileIsNamedOnceLeftAloneAndHidesNothing(String good, String bad, String cause)
      throws IOException {
    String text = (HEADER + "draw\nword HEN\n").replace(good, bad.replace(';', '\n'));
    player.run("d;w tuba", "--seed", "42");
    Path file = Files.writeString(folder.resolve("newest.txt"), text);
    String warning = "Warning: skipped " + file + ": " + cause + ".\n";
    Session resumed = player.run("q", "--resume");
    assertThat(resumed.err()).isEqualTo(warning);
    assertThat(resumed.out()).contains("Final score: 6 of a possible 207");
    Session scores = player.run("", "--scores");
    assertThat(scores.err()).isEqualTo(warning);
    assertThat(scores.out()).contains("  1.      6 ").doesNotContain("  2. ");
    assertThat(file).hasContent(text);
  }

  @Test
  void aFileWithoutOneWholeLineIsDamaged() throws IOException {
    Files.writeString(folder.resolve("a.txt"), "towers-and");
    assertThat(player.run("", "--scores").err()).hasLineCount(1).contains("a.txt: it is damaged");
  }

  @Test
  void doesNotPromiseToResumeWithAListThatHasGone() throws IOException {
    Path list = Files.writeString(folder.resolve("list"), "hen\n");
    Reader typed = typing("d\nw hen\n", list.toFile()::delete, "");
    assertThat(player.run(Screen.PIPE, typed, "--tiles", "HENA", "--words", list.toString()).out())
        .contains("Final score: 6 ")
        .doesNotContain("--resume");
  }

  @Test
  void warnsOnceIfItCannotSaveAndCatchesUpWhenItCan() throws IOException {
    Path blocked = Files.createFile(folder.resolve("blocked"));
    Player unlucky = new Player(blocked);
    Session session = unlucky.run("d;w tuba;w faze;q", "--seed", "42");
    assertThat(session.err())
        .hasLineCount(1)
        .startsWith("Warning: cannot save to " + blocked)
        .endsWith(": a file is in the way.\n");
    assertThat(session.out()).contains("Final score: 22 ");

    unlucky.run(
        Screen.PIPE, typing("d\nw tuba\n", blocked.toFile()::delete, "w faze\n"), "--seed", "42");
    assertThat(unlucky.run("", "--resume").out()).contains("Score: 22 ");
  }

  @Test
  void playsOnWithNoPlaceForRecords() {
    Session session = new Player(null).run("d;w hen", "--tiles", "HEN");
    assertThat(session.err()).hasLineCount(1).startsWith("Warning: cannot save");
    assertThat(session.out()).contains("Final score: 6 ");
    assertThat(new Player(null).run("", "--scores").status()).isOne();
    assertThat(new Player(null).run("", "--no-save").err()).isEmpty();
  }

  @Test
  void noSaveWritesNothing() throws IOException {
    player.run("d;w tuba;q", "--seed", "42", "--no-save");
    assertThat(folder).isEmptyDirectory();
    Path file = Files.writeString(folder.resolve("a.txt"), HEADER);
    Files.writeString(file, "draw\nword HEN\nwo", APPEND);
    assertThat(player.run("w blue;q", "--resume", "--no-save").out()).contains("Final score: 12 ");
    assertThat(file).hasContent(HEADER + "draw\nword HEN\nwo");
  }

  @Test
  void twoGamesAtOnceKeepApart() {
    Runnable other =
        () -> {
          Session refused = player.run("", "--resume");
          assertThat(refused.out()).isEqualTo("There is no other game to resume.\n");
          assertThat(refused.err()).endsWith("it is being played in another window.\n");
          player.run("d;w hen", "--tiles", "HENBLUE");
        };
    player.run(Screen.PIPE, typing("d\nw tuba\n", other, "w faze\n"), "--seed", "42");
    assertThat(player.run("q", "--resume").out()).contains("Score: 6 ");
    assertThat(player.run("q", "--resume").out()).contains("Score: 22 ");
  }

  @Test
  void mentionsAWaitingGameOnlyOnATerminal() {
    String mention = "An unfinished game is waiting";
    assertThat(player.run(Screen.DUMB, new StringReader("d\nw hen\n"), "--tiles", "HENA").out())
        .doesNotContain(mention);
    assertThat(player.run(Screen.DUMB, Reader.nullReader()).out()).startsWith(mention);
    assertThat(player.run("").out()).doesNotContain(mention);
  }

  @Test
  void findsTheFolderFromTheEnvironment() {
    String a = folder.resolve("a").toString();
    Map<String, String> homes = Map.of("HOME", a, "APPDATA", a + "2", "XDG_DATA_HOME", "");
    assertThat(located(homes, "Linux")).isEqualTo(Path.of(a, ".local/share/towers-and-tiles"));
    assertThat(located(homes, "Windows 11")).isEqualTo(Path.of(a + "2", "towers-and-tiles"));
    assertThat(located(Map.of("XDG_DATA_HOME", a, "HOME", a), "Linux"))
        .isEqualTo(Path.of(a, "towers-and-tiles"));
    assertThat(SaveFolder.locate(Map.of("HOME", "\0"), "Linux").isNowhere()).isTrue();
  }

  private static Path located(Map<String, String> env, String os) {
    Setup any =
        new Setup(0, Bag.shuffled(0), OptionalLong.empty(), Optional.empty(), Optional.empty());
    return SaveFolder.locate(env, os).newFile(any, 0).getParent();
  }
}
