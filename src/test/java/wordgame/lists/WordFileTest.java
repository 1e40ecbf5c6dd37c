package wordgame.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import terminal.Noise;
import wordgame.WordList;
import wordgame.lists.WordFile.WhenUnsure;

class WordFileTest {
  private static final List<String> FOUR = List.of("BLUE", "CAFE", "HEN", "ICEBOX");

  @TempDir Path folder;

  private Path file(byte[] bytes) throws IOException {
    return Files.write(folder.resolve("list.txt"), bytes);
  }

  private Path file(String text) throws IOException {
    return file(text.getBytes(UTF_8));
  }

  private static List<String> wordsIn(Path file) throws IOException {
    return WordFile.read(file, WhenUnsure.REFUSE)
        .words()
        .wordsFrom("_______", new int[26], 0, Integer.MAX_VALUE);
  }

  private static void assertRefused(Path file, String cause) {
    assertThatIOException()
        .isThrownBy(() -> WordList.read(file))
        .withMessageStartingWith("cannot use the word list " + file + ": " + cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
  void readsUnicodeWithAByteOrderMark(String charset) throws IOException {
    String text = "\uFEFFblue\r\ncafé\r\nhen\r\nicebox\r\n";
    assertThat(wordsIn(file(text.getBytes(Charset.forName(charset))))).isEqualTo(FOUR);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252"})
  void readsTextWithoutOne(String charset) throws IOException {
    String text = "blue\ncafé\n“hen”\nice\u00A0box";
    assertThat(wordsIn(file(text.getBytes(Charset.forName(charset))))).isEqualTo(FOUR);
  }

  @Test
  void readsTwoEncodingsPastedTogether() throws IOException {
    assertThat(wordsIn(file("cafÃ©\nnaïve\n".getBytes(Charset.forName("windows-1252")))))
        .containsExactly("CAFE", "NAIVE");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "blue\rcafe\rhen\ricebox\r",
        "blue\u2028cafe\u0085hen\ficebox\r\n\u001A",
        " Blue\t\n\n\u00A0CAFE\u0301\nhen\nHen\u200B\nice box\ndon't\nMr.\nup-to\nR2D2\ndon´t\n",
        "ice box\nblue\ncafe\nhen\nelephants\n",
        "Ice box\n\nBlue\n\nCafe\n\nHen\n",
        "\"blue\"\n'cafe'\n\"hen\"\n\"ice box\"\n",
        "# mine\nblue # a colour\ncafe\n  #hen\nhen\nicebox\n",
        "Club word list (2026), 4 words.\nblue\ncafe\nhen\nicebox\n",
        "My words\nblue\ncafe\nhen\nicebox\n",
        "My club\n=======\nblue\ncafe\nhen\nicebox\n",
        "Animals\n-------\nblue\ncafe\nhen\nicebox\n",
        "blue,\"medal for #1, in sport\"\ncafe,\"a place\"\nhen,\"a #2\"\nicebox,cold # 5,\"\n",
        "blue,n/a\ncafe,8\nhen,7\nice box,6\n",
        "Name,Count\nblue,9\ncafe,8\nhen,7\nice box,6\n",
        "blue\ncafe\nhen\tfowl\nicebox\n",
        "Words\n\nblue\ncafe\nhen\nicebox\n",
        "blue,9\ncafe,8\nhen,7\nice box,6\n\"well, no\",5\n",
        "Club night;;\n;;\nword;count;note\nblue;9;\ncafe;8,5;\nhen;7;a, b\nice box;6;\n",
        "\"word\",\"meaning\"\n\"blue\",\"sky, sea\"\n\"cafe\",\"\"\n\"hen\",\"fowl\"\n\"ice box\",\"x\"",
        "blue\ta colour [n]\ncafe\nhen\ta bird\nice box\ta cupboard\n",
        "blue,adj,colour\ncafe,noun,place\nhen,noun,bird\nicebox,noun,cupboard\n",
        "blue 9\ncafe   8\nhen 7\nice box 6\n",
        "Club word list\nBLUE sky, sea\nCAFE coffee house\nHEN fowl\nICEBOX a cupboard, cold\n",
        "blue a colour\ncafe a place\nhen female bird\n\"ice box\" a cupboard\n",
        "blue colour\ncafe place\nhen bird\nicebox cupboard\n",
        "[\n  \"blue\",\n  \"cafe\",\n  \"hen\",\n  \"icebox\"\n]\n",
        "blue: a colour, like sky\ncafe: a place, small\nhen: a bird, female\nice box: cold\n",
        "blue - a colour\ncafe - a place\nhen - a bird\nice box - a cupboard\n",
        "blue, 9\ncafe, 8\nhen, 7\nice box, 6\n",
        "blue|9\ncafe|8\nhen|7\nice box|6\n",
        "4\nblue/SM\ncafe\nhen/S\nicebox/MS\n",
        "900 blue\n830 cafe\n760 hen\n690 ice box\n",
        "9,blue\n8,cafe\n7,hen\n6,ice box\n",
        "1 900 blue\n2 830 cafe\n3 760 hen\n4 690 icebox\n",
        "My club\n1. blue\n2) cafe\n3.hen\n4. ice box\n",
        "- blue\n- hen\ncafe\n- ice box\n",
        "\u2022\tblue\n\u2022\tcafe\n\u2022\then\n\u2022\ticebox\n",
        "o\tblue\r\no\tcafe\r\no\then\r\no\ticebox\r\n",
        "a colour\tBLUE\nsmall place\tCAFE\nfemale bird [n]\tHEN\ncold box\tICEBOX\n",
        "Date,Word,Players\n3/1/2026,blue,12\n3/2/2026,cafe,9\n3/3/2026,hen,7\n3/4/2026,icebox,1\n",
        "word,kind,level\nblue,colour,easy\ncafe,place,easy\nhen,bird,easy\nicebox,thing,hard\n",
        "kind,word\ncolour,blue\nplace,cafe\nbird,hen\nthing,icebox\n",
        "5\nHEN/SM\nblue/S\ncafe/M\nicebox/S\n",
        "term,meaning\nblue,a colour\ncafe,a place\nhen,a bird\nicebox,a cupboard\n",
        "English,French\nblue,bleu\ncafe,bistro\nhen,poule\nicebox,glaciere\n",
        "animal,count\nblue,9\ncafe,8\nhen,7\nicebox,6\n",
        "blue\ncafe,8\nhen,7\nicebox,6\n",
        "Blue,colour\ncafe,place\nhen,bird\nicebox,thing\n",
        "word,try\nblue,1\nblue,2\nblue,3\nblue,4\ncafe,1\ncafe,2\nhen,1\nhen,2\nhen,3\nicebox,1\n",
        "blue\nblue\nblue\nblue\ncafe\ncafe\nhen\nhen\nhen\nhen\nice box\nice box\n",
        "- blue: a colour\n- cafe: a place\n- hen: a bird\n- icebox: an old fridge\n",
        "# Week 3\n\n* **blue** - a colour\n* `cafe` - a place\n+ _hen_ - a bird\n- icebox - cold\n",
        "1. **blue:** a colour\n2. **cafe:** a place\n3. **hen:** a bird\n4. **ice box:** cold\n",
        "**blue** a colour\n**cafe** a place\n**hen** a bird\n**icebox** a cupboard\n",
        "- [ ] blue\n- [x] cafe\n  - hen\n> icebox\n",
        "a) blue\nb) cafe\n(3) hen\n4 - ice box\n",
        "1, blue\n2, cafe\n3: hen\n4:icebox\n",
        "\u2022\tblue: a colour\n\u2022cafe: a place\n3.\then: a bird\n4)\ticebox: cold\n",
        "No.\tWord\tKind\n1.\tblue\tcolour\n2.\tcafe\tplace\n3.\then\tbird\n4.\ticebox\n",
        "```text\nblue\ncafe\nhen\nicebox\n```\n",
        "| Word | Meaning |\n|:--|--:|\n| **blue** | sky |\n| **cafe** | bar |\n\n## Hard\n\n"
            + "| Word   | Meaning |\n| --- | --- |\n| **hen** | fowl |\n| **icebox** | fridge |\n",
        "| No | Term | Kind |\n|---|---|---|\n| 1 | blue | a |\n| 2 | cafe | a |\n| 3 | hen | b |\n"
            + "| 4 | icebox | b |\n",
        "Day,Word,Try 1\n1,blue,3\n2,cafe,5\nDay,Word,Try 1\n3,hen,4\n4,icebox,1\n",
        "Our club\nkind,word\ncolour,blue\nplace,cafe\nbird,hen\nthing,icebox\n",
        "Ice box\n=======\nBlue\nCafe\nIcebox\nHen\n",
        "Icebox\n======\nBlue\nCafe\nIce box\nHen\n",
        "My words\nblue\ncafe\nMy words\nhen\nicebox\n",
        "id, word, kind\n1, blue, colour\n2, cafe, place\n3, hen, bird\n4, icebox, thing\n",
        "Date, Word, Tries\n3/1/26, blue, 1\n3/2/26, cafe, 9\n3/3/26, hen, 7\n3/4/26, icebox, 1\n",
        "Word,Tries\ntext,number\nblue,1\ncafe,9\nhen,7\nicebox,1\n",
        "Day, Word\nMonday, blue\nTuesday, cafe\nFriday, hen\nSunday, icebox\n",
        "rank\tlemma\n1\tblue\n2\tcafe\n3\then\n4\ticebox\n",
        "1. blue 2. cafe 3. hen 4. icebox",
        "blue / cafe / hen / ice box",
        "blue - cafe - hen - icebox",
        "blue cafe  hen icebox",
        "My words\nblue, cafe, hen, ice box\n",
        "My own word list\nblue cafe hen icebox\n",
        "blue\tcafe\then\ticebox\n",
        "blue;cafe;hen;icebox;elephant\n",
        "[\"blue\",\"cafe\",\"hen\",\"icebox\"]",
        "HEN a word list\nBLUE a colour\nCAFE a place\nICEBOX a cupboard\n",
        "My best\nblue\ncafe\nhen\nicebox\n",
        "My best\n\nBlue\nCafe\nHen\nIcebox\n",
        "2026-01-01\nword\nblue\ncafe\nhen\nicebox\n"
      })
  void readsEachLayout(String text) throws IOException {
    assertThat(wordsIn(file(text))).isEqualTo(FOUR);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hen: bird",
        "word,kind,level\nhen,bird,easy",
        "| Word | Kind | Level |\n|---|---|---|\n| hen | bird | easy |"
      })
  void tellsOneRowFromOneLineOfWords(String text) throws IOException {
    assertThat(wordsIn(file(text))).containsExactly("HEN");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "word\nhen\nword\nzoo",
        "word\nzoo\nword\nhen",
        "Spelling list\n\n1. word\n2. zoo\n3. hen",
        "Word\nzoo\nword\nhen",
        "word,count\nword,3\nzoo,2\nhen,1"
      })
  void keepsWordAsAWordBelowTheHeading(String text) throws IOException {
    assertThat(wordsIn(file(text))).containsExactly("HEN", "WORD", "ZOO");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "café [1]",
        "cafe[12]",
        "cafe*",
        "cafe**",
        "*cafe",
        "**café [1]",
        "cafe †",
        "cafe •",
        "cafe* [1] †",
        "\"cafe*\""
      })
  void readsAWordWithAFootnoteMark(String cell) throws IOException {
    assertThat(wordsIn(file("blue\n" + cell + "\nhen\nicebox\n"))).isEqualTo(FOUR);
    assertThat(wordsIn(file("1,blue\n2," + cell + "\n3,hen\n4,icebox\n"))).isEqualTo(FOUR);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ot*ter",
        "ot[1]ter",
        "mp3",
        "mp3*",
        "owl [n]",
        "owl []",
        "owl [1",
        "owl* 2",
        "†",
        "**",
        "*mp3",
        "†owl"
      })
  void leavesOutWhatIsMoreThanAWordAndItsMarks(String entry) throws IOException {
    assertThat(wordsIn(file("blue\ncafe\n" + entry + "\nhen\nicebox\n"))).isEqualTo(FOUR);
  }

  @Test
  void readsAStarredWordInANumberedList() throws IOException {
    assertThat(wordsIn(file("13. blue\n14. cafe\n15. *icebox\n16. hen\n"))).isEqualTo(FOUR);
  }

  @Test
  void judgesTheLayoutWithTheFootnoteMarksOn() throws IOException {
    assertThat(wordsIn(file("sky*,blue\nbar*,cafe\nfowl*,hen\ncold,icebox\n"))).isEqualTo(FOUR);
  }

  @Test
  void readsAHugeRunOfFootnoteMarks() throws IOException {
    String marks = "•[1]".repeat(100_000);
    assertThat(wordsIn(file("blue\ncafe" + marks + "\nowl" + marks + "s\nhen\nicebox\n")))
        .isEqualTo(FOUR);
  }

  @Test
  void readsOneLineOfVeryManyWords() throws IOException {
    assertThat(wordsIn(file("blue, cafe, ".repeat(50_000) + "hen, icebox"))).isEqualTo(FOUR);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\r", "\u000B", "\f", "\u0085", "\u2028", "\u2029"})
  void readsALongFileWithAnyLineEnd(String end) throws IOException {
    assertThat(wordsIn(file(("café" + end).repeat(20_000) + "hen"))).containsExactly("CAFE", "HEN");
    assertThat(WordFile.read(folder.resolve("list.txt"), WhenUnsure.REFUSE).leftOut()).isZero();
  }

  @Test
  void spellsOutOtherLatinLetters() throws IOException {
    assertThat(wordsIn(file("œuvre\nÆon\nøre\nstraße\nMAẞ\nzłoty\nđong\nﬁn\nслово\n")))
        .containsExactly("AEON", "DONG", "FIN", "MASS", "OEUVRE", "ORE", "STRASSE", "ZLOTY");
  }

  @Test
  void keepsTheWordOfAVeryLongLine() throws IOException {
    String definition = "é, ".repeat(5000);
    assertThat(wordsIn(file("blué,\"" + definition + "\"\nhen,\"a bird\"\ncafe,\"a place\"\n")))
        .containsExactly("BLUE", "CAFE", "HEN");
  }

  static Stream<Arguments> refusals() {
    return Stream.of(
        Arguments.of("", "it is empty"),
        Arguments.of("1\n2\n3\n", "it has no playable word"),
        Arguments.of("# nothing\n\n", "it has no playable word"),
        Arguments.of("blue\nhen\n\0\1\2", "it is binary"),
        Arguments.of(
            "hen,1\nhen,2\nhen,3\nblue,1\n",
            "it has columns, as in \"hen,3\", but none is mostly distinct words"),
        Arguments.of(
            "- cat: a pet\n- cat: a whip\n- hen: a bird\n- hen: a fowl\n", "it has columns"),
        Arguments.of(
            "Birds: hen, owl, emu, jay", "its one line, \"Birds: hen, owl, emu, ja...\", is"),
        Arguments.of("hen - a farm bird", "its one line"),
        Arguments.of("The cat sat,1\nA dog ran,2\nMy hen laid,3\n", "it has columns"),
        Arguments.of("blue,9\ncafe,8\nhen,\"the #1\nfowl\"\n", "a quoted field runs past"),
        Arguments.of("blue,9\ncafe,8\nhen,\"a\nfowl\nbird\"\n", "a quoted field runs past"));
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void refusesWhatItCannotReadWhole(String text, String cause) throws IOException {
    assertRefused(file(text), cause);
  }

  @Test
  void refusesWhatIsNotAFileOfTheRightSize() throws IOException {
    assertRefused(folder, "it is a folder");
    assertRefused(folder.resolve("none"), "there is no such file");
    assertThat(FileErrors.cause(new AccessDeniedException("f"))).isEqualTo("permission denied");
    Path big = file("");
    try (RandomAccessFile sparse = new RandomAccessFile(big.toFile(), "rw")) {
      sparse.setLength(100 * 1024 * 1024 + 1);
    }
    assertRefused(big, "it is larger than 100 MiB");
  }

  @Test
  void randomBytesGiveWordsOrAClearRefusal() throws IOException {
    int read = 0;
    for (int seed = 0; seed < 600; seed++) {
      String[] pieces = {
        "\n", "\nhen", "\nhen\n", "é", "\r", " ", ",", "\t", "\"", "#", "9", "\uFEFF", "|", "*",
        "- "
      };
      Path file = file(Noise.bytes(seed, pieces));
      try {
        assertThat(wordsIn(file)).isNotEmpty().hasSize(WordList.read(file).size());
        read++;
      } catch (IOException refusal) {
        assertThat(refusal).hasMessageMatching("cannot use the word list .*: [a-z]+ [ -~]+");
      }
    }
    assertThat(read).isBetween(50, 550);
  }
}
