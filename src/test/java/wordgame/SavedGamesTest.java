package wordgame;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.PATH;
import static wordgame.Fixtures.WORDS;
import static wordgame.Player.typing;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminal.Screen;
import terminal.Session;
import wordgame.rules.Bag;
import wordgame.rules.Game;

class SavedGamesTest {
  private static final String NOTHING = "There is no unfinished game to resume.\n";
  private static final String HEADER = "towers-and-tiles 1\nstarted 0\ndeal HENBLUEXY\n";

  @TempDir Path home;
  private Path folder;
  private Player player;

  @BeforeEach
  void sitDown() throws IOException {
    folder = Files.createDirectory(home.resolve("towers-and-tiles"));
    player = new Player(home);
  }

  /** The last rack, score and bag shown. */
  private static String table(Session session) {
    String out = session.out();
    return out.substring(out.lastIndexOf("Letters:"), out.lastIndexOf("Your choice"));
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
            started 1798167603000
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
        .contains("\nTowers and Tiles 2026-12-25: 22/207 in 2 words, 2 hints, par ");
    assertThat(player.run("", "--scores").out())
        .contains("22      2      2  2026-12-24  20261225\n");
  }

  @Test
  void aSavedWordCountsThoughTheListHasDroppedIt() throws IOException {
    Path list = Files.writeString(folder.resolve("my 100% list"), "neh\n");
    player.run("d;w neh", "--tiles", "HENBLUE", "--words", list.toString());
    Files.writeString(list, "eulb\n");
    assertThat(player.run("w eulb", "--resume").out()).contains("Final score: 12 ");
  }

  @Test
  void theReviewAddsUpThoughTheListHasDroppedAPlayedWord() throws IOException {
    Path list = Files.writeString(folder.resolve("list"), "they\nsaid\n");
    player.run("d;w they", "--tiles", "THEYZZQBCDFG", "--words", list.toString());
    Files.writeString(list, "said\n");
    assertThat(player.run("d;d", "--resume").out())
        .contains(
            """
            Final score: 10 of a possible 54
              -42  threw away B C D F Q Z Z  (there was no word)
               -2  threw away G  (there was no word)
            """);
  }

  @Test
  void resumesWithAListThatOnlyEarlierReleasesWouldStartWith() throws IOException {
    Path list =
        Files.writeString(home.resolve("list"), "1,be\n2,be\n3,hen\n4,hen\n5,blue\n6,blue\n");
    String older = HEADER.replace("deal", "words " + list.toUri() + "\ndeal");
    Files.writeString(folder.resolve("older.txt"), older + "draw\nword HEN\n");
    assertThat(player.run("", "--words", list.toString()).status()).isOne();
    assertThat(player.run("w blue", "--resume").out()).contains("Final score: 12 ");
  }

  @Test
  void aGameWaitsForItsWordListToComeBack() throws IOException {
    Path list = Files.writeString(folder.resolve("list"), "hen\n").toRealPath();
    player.run("d;w hen", "--tiles", "HENBLUE", "--words", list.toString());
    Files.delete(list);
    assertThat(player.run("", "--resume").err())
        .hasLineCount(1)
        .contains(list + ", must be put back first");
    Files.writeString(list, "hen\n");
    assertThat(player.run("", "--resume").out()).contains("Score: 6 ");
  }

  @Test
  void dropsALastLineTornAnywhereAndSavesOnFromThere() throws IOException {
    String whole = HEADER + "draw\nword HEN\n";
    for (String torn : new String[] {"w", "word B", "word BLUE", "quit", "\0".repeat(40)}) {
      Path file = Files.writeString(folder.resolve("torn.txt"), whole + torn);
      Session session = player.run("w be", "--resume");
      assertThat(session.err()).isEmpty();
      assertThat(file).hasContent(whole + "word BE\n");
    }
  }

  @Test
  void theScoresPutBackAFinishedGameThatLostItsEnd() throws IOException {
    player.run("d;w hen;q", "--tiles", "HENBLUE");
    Path file = player.files().get(0);
    Files.writeString(file, Files.readString(file).replace("quit\n", "qu"));
    player.run("", "--scores", "--no-save");
    assertThat(player.run("", "--resume").out())
        .as("finished games are not read")
        .isEqualTo(NOTHING);
    player.run("", "--scores");
    assertThat(player.run("w blue", "--resume").out()).contains("Final score: 12 ");
    assertThat(player.files()).containsExactly(file);
  }

  @Test
  void ignoresBlankLines() throws IOException {
    Files.writeString(
        folder.resolve("a.txt"), "\n" + HEADER + "draw\nword HEN\n\n \r\nword BE\n\n");
    assertThat(player.run("", "--resume").out()).contains("Score: 10 ");
  }

  @Test
  void whateverResumesOnceAndIsPlayedOnResumesAgain() throws IOException {
    String[] edits = {
      "\n", "\n\n", "\r", " ", "\t", "\uFEFF", "\u00A0\n", "hint\n", "wo", "\0", "\u2028"
    };
    int resumed = 0;
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      StringBuilder text = new StringBuilder(HEADER + "draw\nword HEN\nhint\n");
      text.setLength(text.length() - random.nextInt(3) * random.nextInt(12));
      for (int edit = random.nextInt(4); edit > 0; edit--) {
        int place = text.lastIndexOf("\n", random.nextInt(2 * text.length())) + random.nextInt(2);
        text.insert(Math.max(0, place), edits[random.nextInt(edits.length)]);
      }
      Path file = Files.writeString(folder.resolve("a.txt"), text);
      Session first = player.run("h;w be;s", "--resume");
      if (first.out().startsWith("Resuming")) {
        resumed++;
        assertThat(first.out()).as("seed %d", seed).contains("The game is saved");
        assertThat(table(player.run("", "--resume"))).as("seed %d", seed).isEqualTo(table(first));
        assertThat(player.files()).containsExactly(file);
      }
    }
    assertThat(resumed).isBetween(150, 299);
  }

  /** Plays HEN, has the file changed, and then types the rest. */
  private Session meddling(String contents, String rest) {
    Runnable meddle =
        () -> {
          try {
            Path file = player.files().get(0);
            String text = Files.readString(file);
            Files.delete(file);
            if (contents != null) {
              Files.writeString(
                  file,
                  contents.replace("SAME", text).replace("OLDER", text.replace("word HEN\n", "")));
            }
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        };
    return player.run(Screen.PIPE, typing("d\nw hen\n", meddle, rest), "--tiles", "HENBLUEXY");
  }

  @ParameterizedTest
  @CsvSource({",w be", ",p", "SAME,w be", "OLDER,w be", "OLDER,p", "'',w be", "SAME  ,w be"})
  void losesNothingIfTheFileIsDeletedOrReplacedDuringPlay(String contents, String rest)
      throws IOException {
    Session session = meddling(contents, rest);
    assertThat(session.out()).contains("The game is saved");
    assertThat(player.files()).hasSize(1);
    assertThat(table(player.run("", "--resume"))).isEqualTo(table(session));
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "An open file is deleted only once closed.")
  void keepsBothFilesIfTheFileIsReplacedByOneThatWentAnotherWay() throws IOException {
    meddling("SAMEword BLUE\n", "w be");
    assertThat(player.run("p;q", "--resume").out()).contains("BE -- 4");
    assertThat(player.files().stream().filter(file -> file.getParent().equals(folder)))
        .singleElement(PATH)
        .content()
        .endsWith("word BLUE\n");
  }

  @Test
  void noticesAGameThatAnEarlierReleaseHasOpen() throws IOException {
    Path file = Files.writeString(folder.resolve("a.txt"), HEADER + "draw\nword HEN\n");
    try (FileChannel earlier = FileChannel.open(file, APPEND)) {
      earlier.lock(Long.MAX_VALUE - 1, 1, false);
      assertThat(player.run("", "--resume").err()).contains("another window");
    }
  }

  @Test
  void findsAWordListThatWasNamedByWayOfAFolderThatHasGone() throws IOException {
    Files.writeString(home.resolve("list"), "hen\nblue\n");
    Path roundabout = Files.createDirectory(home.resolve("gone")).resolve("../list");
    player.run("d;w hen", "--tiles", "HENBLUE", "--words", roundabout.toString());
    assertThat(player.files().get(player.files().size() - 1))
        .content()
        .contains("words " + home.resolve("list").toRealPath().toUri());
    Files.delete(home.resolve("gone"));
    assertThat(player.run("w blue", "--resume").out()).contains("Final score: 12 ");

    String older = HEADER.replace("deal", "words " + home.toUri() + "gone/../list\ndeal");
    Files.writeString(folder.resolve("older.txt"), older + "draw\nword HEN\n");
    assertThat(player.run("w blue", "--resume").out()).contains("Final score: 12 ");
  }

  @Test
  void takesTheLeastSeed() {
    String least = String.valueOf(Long.MIN_VALUE);
    String word =
        Game.start(Bag.shuffled(Long.MIN_VALUE)).draw().position().plays(WORDS).get(0).word();
    player.run("d;w " + word, "--seed", least);
    assertThat(player.run("", "--resume").out()).endsWith("--seed " + least + "\n");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "There are no such permissions.")
  void makesItsFoldersPrivate() throws IOException {
    new Player(home.resolve("new")).run("d;w hen", "--tiles", "HEN");
    for (String made : List.of("new", "new/towers-and-tiles", "new/towers-and-tiles/finished")) {
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home.resolve(made))))
          .isEqualTo("rwx------");
    }
  }

  @Test
  void opensAFileThatWindowsHasSaved() throws IOException {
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
    Path other = Files.createDirectory(home.resolve("other"));
    Path blocked = Files.createFile(other.resolve("towers-and-tiles"));
    Player unlucky = new Player(other);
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
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "A folder with an open file cannot be moved.")
  void warnsAgainIfSavingFailsAfterItHasRecovered() throws IOException {
    Files.delete(folder);
    Files.createFile(folder);
    Path aside = home.resolve("aside");
    Runnable recover = () -> folder.toFile().renameTo(aside.toFile());
    Runnable fail =
        () -> {
          folder.toFile().renameTo(home.resolve("moved").toFile());
          aside.toFile().renameTo(folder.toFile());
        };
    Reader typed = typing("d\nw tuba\nh\n", recover, typing("w faze\n", fail, "h\ns\n"));
    Session session = player.run(Screen.PIPE, typed, "--seed", "42");
    assertThat(session.err().lines()).hasSize(2).allMatch(line -> line.contains("cannot save"));
    assertThat(session.out()).doesNotContain("The game is saved");
  }

  @Test
  void anEmptyFileIsNoGameAndNoDamage() throws IOException {
    Files.createFile(folder.resolve("game-1-0.txt"));
    assertThat(player.run("", "--resume")).isEqualTo(new Session(0, NOTHING, ""));
    assertThat(player.run("", "--scores").err()).isEmpty();
  }

  @Test
  void aFolderThatCannotBeReadIsNotAnEmptyOne() throws IOException {
    Files.delete(folder);
    Files.createFile(folder);
    String cause = "cannot read the saved games in " + folder + ": a file is in the way";
    for (String option : List.of("--scores", "--resume")) {
      assertThat(player.run("", option)).isEqualTo(new Session(1, "", "wordgame: " + cause + "\n"));
    }
    Session daily = player.run("q", "--daily");
    assertThat(daily.err()).isEqualTo("Warning: " + cause + ".\n");
    assertThat(daily.out()).contains("\nTowers and Tiles ").doesNotContain("streak");
  }

  @Test
  void playsOnWithNoPlaceToSave() {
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
}
