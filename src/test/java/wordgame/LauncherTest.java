package wordgame;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminal.Session;

class LauncherTest {
  @TempDir Path folder;
  private Player player;

  @BeforeEach
  void sitDown() {
    player = new Player(folder.resolve("records"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--seed x | --seed must be a whole number that fits 64 bits, not \"x\"",
        "--tiles A1 | --tiles takes 1 to 100 letters or blanks (_), not \"A1\"",
        "--solve ABCDEFGH | --solve takes 1 to 7 letters or blanks (_), not \"ABCDEFGH\"",
        "--tiles A --seed 1 | --seed and --tiles cannot be used together",
        "--resume --words f | --resume and --words cannot be used together",
        "cake | unexpected argument \"cake\""
      })
  void aWrongCommandLineGetsOneLine(String args, String cause) {
    assertThat(player.run("", args.split(" ")))
        .isEqualTo(new Session(2, "", "wordgame: " + cause + " (see --help)\n"));
  }

  @Test
  void takesUpToAHundredTilesInAnyCase() {
    assertThat(player.run("d", "--tiles", "aec?wzlhen").out())
        .contains("Letters:  A  E  C  _  W  Z  L\n", "Bag: 3 ")
        .doesNotContain("--seed");
    assertThat(player.run("", "--tiles", "A".repeat(100)).status()).isZero();
    assertThat(player.run("", "--tiles", "A".repeat(101)).status()).isEqualTo(2);
  }

  @Test
  void showsASeedThatReplaysTheDeal() {
    String first = player.run("d;d;q").out();
    String seed = first.substring(first.lastIndexOf("--seed ") + "--seed ".length()).strip();
    assertThat(player.run("d;d;q", "--seed", seed).out()).isEqualTo(first);
    assertThat(player.run("d;d;q").out()).isNotEqualTo(first);
  }

  @Test
  void dealsByTheLocalDateAndEndsWithALineToShare() {
    String daily = player.run("d;h;q", "--daily").out();
    assertThat(daily)
        .isEqualTo(
            player.run("d;h;q", "--seed", "20261224").out()
                + "Towers and Tiles 2026-12-24: 0/207 in 0 words, 1 hint\n");
    assertThat(player.run("d", "--daily").out()).endsWith(" 0 hints, so far\n");
  }

  @Test
  void solvesARackBestFirstAndThenAlphabetically() throws IOException {
    Path list = Files.writeString(folder.resolve("list"), "cat\nat\nact\nzax\ncats\nquiz\ntax\n");
    assertThat(player.run("", "--solve", "tac?", "--words", list.toString()))
        .isEqualTo(
            new Session(
                0,
                "TAX 10\nCATS 6\nACT 5\nCAT 5\nAT 2\n",
                "7 words can be played; 0 entries were left out.\n"));
    assertThat(player.run("", "--solve", "VV"))
        .isEqualTo(new Session(0, "", "No word can be made from these tiles.\n"));
  }

  @Test
  void playsAndCoachesWithAnotherWordList() throws IOException {
    Path list = Files.writeString(folder.resolve("list"), "été\n");
    assertThat(player.run("d;w tee;h;w ete", "--tiles", "TEE", "--words", list.toString()).out())
        .contains("TEE is not in the word list.", "Hint: ETE ", "Par: 3 in 1 word");
  }

  @Test
  void doesNotDenyAWordThatTheCoachWithholds() throws IOException {
    Path list = Files.writeString(folder.resolve("list"), "fagot\n");
    assertThat(player.run("d;h", "--tiles", "FAGOTXXA", "--words", list.toString()).out())
        .contains("\nHint: draw, unless you see a word: the coach has none to suggest.\n")
        .doesNotContain("FAGOT", "No word");
  }

  @Test
  void aWordListThatCannotBeUsedGetsOneLine() {
    for (String name : new String[] {folder.toString(), "a\0b"}) {
      Session session = player.run("", "--words", name);
      assertThat(session.status()).isOne();
      assertThat(session.out()).isEmpty();
      assertThat(session.err()).hasLineCount(1).startsWith("wordgame: cannot use the word list ");
    }
  }
}
