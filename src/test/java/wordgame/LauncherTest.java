package wordgame;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import terminal.Screen;
import terminal.Session;
import wordgame.words.Vocabulary;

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
        "--seed –5 | --seed must be a whole number that fits 64 bits, not \"?5\"",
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
  void solvesInColumnsOnATerminalAndKeepsTheBestInView() {
    String piped = player.run("", "--solve", "RETAINS").out();
    List<String> all =
        piped.lines().filter(line -> Vocabulary.isFitToSuggest(line.split(" ")[0])).toList();
    String shown = player.run(Screen.DUMB, Reader.nullReader(), "--solve", "RETAINS").out();
    shown = shown.substring(0, shown.indexOf("Left out: "));
    List<String> rows = shown.lines().toList();
    assertThat(rows).allMatch(row -> row.length() <= 80);
    assertThat(
            rows.subList(0, rows.size() - 1).stream().flatMap(row -> Stream.of(row.split("  +"))))
        .containsExactlyInAnyOrderElementsOf(all);
    assertThat(shown)
        .endsWith(all.size() + " words. The best: " + String.join(", ", all.subList(0, 4)) + ".\n");
    assertThat(player.run(Screen.DUMB, Reader.nullReader(), "--solve", "CAFE").out())
        .isEqualTo(player.run("", "--solve", "CAFE").out());
  }

  @Test
  void keepsWithheldWordsOffATerminalButNotOutOfAPipe() throws IOException {
    String list = Files.writeString(folder.resolve("list"), "fagot\ngoat\ntag\n").toString();
    String[] args = {"--solve", "FAGOT", "--words", list};
    assertThat(player.run("", args).out()).isEqualTo("FAGOT 9\nGOAT 5\nTAG 4\n");
    assertThat(player.run(Screen.DUMB, Reader.nullReader(), args).out())
        .isEqualTo("GOAT 5\nTAG 4\nLeft out: 1 word that could offend.\n");
  }

  @Test
  void givesTheScoreSoFarWhenATerminalsInputEnds() {
    assertThat(player.run(Screen.DUMB, new StringReader("d\ntuba\n"), "--seed", "42").out())
        .endsWith(
            """
            Your choice >\s
            Your score so far is 6 in 1 word.
            The game is saved: start with --resume to go on with it.
            Play this deal again with --seed 42
            """);
    assertThat(player.run(Screen.DUMB, new StringReader("q\n"), "--resume").out())
        .startsWith("Resuming your game, after 1 word.\n\nLetters:")
        .contains("\nFinal score: 6 ");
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

  static Stream<Arguments> summaries() {
    return Stream.of(
        Arguments.of(
            "hen\nHEN\n\n# a note\ndon't\n",
            "1 word can be played; 1 entry was left out. 1 is not a plain word: \"don't\"."),
        Arguments.of(
            "word,count\nhen,1\nblue,2\nelephant,3\n",
            "2 words can be played; 1 entry was left out. 1 has more than 7 letters."
                + " Only column 1 of 2 was read. Skipped the heading \"word,count\"."
                + " The line \"hen,1\" was read as HEN."),
        Arguments.of("der Hund\ndie Katze\ndas Haus\n", " \"der Hund\" was read as DER."),
        Arguments.of("ant\tbug\ncat\tfeline\n", " \"ant bug\" was read as ANT."),
        Arguments.of(
            "hen,blue,cafe\nquiz,cake\n",
            " Only column 1 of 3 was read. The line \"hen,blue,cafe\" was read as HEN."),
        Arguments.of(
            "1,hen" + ",9".repeat(30) + "\n2,owl\n",
            " Only column 2 of 32 was read. The line \"1,hen,9,9,9,9,9,9,9,9,9,...\" was read as HEN."),
        Arguments.of("ice box\nhot dog\ncake\n", " \"ice box\" was read as ICE."),
        Arguments.of("My best\nBlue\nHen\n", " \"My best\" was read as MYBEST."),
        Arguments.of(
            "CAFE\nBLUE a colour\nQUIZ\nSNEE\n", " 1 is not a plain word: \"BLUE a colour\"."));
  }

  @ParameterizedTest
  @MethodSource("summaries")
  void saysWhatItIgnoredInAWordList(String text, String summary) throws IOException {
    Path list = Files.writeString(folder.resolve("list"), text);
    assertThat(player.run("", "--solve", "_______", "--words", list.toString()).err())
        .hasLineCount(1)
        .endsWith(summary + "\n");
  }

  /** What a terminal is told about a list, before a game with these options. */
  private String toldAbout(String list, String options) throws IOException {
    Path file = Files.writeString(folder.resolve("list"), list);
    List<String> args = new ArrayList<>(List.of(options.split(" ")));
    args.addAll(List.of("--words", file.toString()));
    return player.run(Screen.DUMB, Reader.nullReader(), args.toArray(String[]::new)).err();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--no-save", "--seed 1", "--daily"})
  void warnsWhenMoreThanHalfOfTheRacksMakeNoWord(String options) throws IOException {
    String summary = "6 words can be played; 0 entries were left out.\n";
    String warning =
        "Most racks will make none of these words: a full game needs more short ones.\n";
    // Of the 1,000 racks, these lists leave 500 and 501 with no word.
    assertThat(toldAbout("at ate in tea to up", options)).isEqualTo(summary);
    assertThat(toldAbout("as if is it of so", options)).isEqualTo(summary + warning);
  }

  @Test
  void warnsOfAPoorGameOnlyAtATerminalAndWithAFullBag() throws IOException {
    String summary = "1 word can be played; 0 entries were left out.\n";
    assertThat(toldAbout("house", "--solve HOUSE")).isEqualTo(summary);
    assertThat(toldAbout("house", "--tiles HOUSE")).isEqualTo(summary);
    assertThat(player.run("", "--words", folder.resolve("list").toString()).err())
        .isEqualTo(summary);
  }

  @Test
  void scrambledWordsAsTilesOfferEachWordInTurn() throws IOException {
    Path list = Files.writeString(folder.resolve("list"), "said\nthey\nhouse\n");
    String moves = "d;h;w said;h;w they;h;w house";
    assertThat(player.run(moves, "--tiles", "DIASYEHTESUOH", "--words", list.toString()).out())
        .containsSubsequence("Hint: SAID ", "Hint: THEY ", "Hint: HOUSE ", "A perfect game!");
  }

  @Test
  void givesATerminalEachSentenceOnALineThatFits() throws IOException {
    String list =
        """
        word,week
        hen,1
        elephant,1
        great-great-grandmother,2
        merry-go-round,2
        jack-in-the-box,3
        """;
    assertThat(toldAbout(list, "--solve HEN"))
        .isEqualTo(
            """
            1 word can be played; 4 entries were left out.
            1 has more than 7 letters.
            3 are not plain words: "great-great-grandmother",
            "merry-go-round" and "jack-in-the-box".
            Only column 1 of 2 was read.
            Skipped the heading "word,week".
            The line "hen,1" was read as HEN.
            """);
  }
}
