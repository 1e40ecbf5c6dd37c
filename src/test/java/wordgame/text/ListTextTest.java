package wordgame.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wordgame.lists.WordFile;
import wordgame.lists.WordFile.WhenUnsure;

class ListTextTest {
  @TempDir Path folder;

  private String summaryOf(String list) throws IOException {
    Path file = Files.writeString(folder.resolve("list"), list);
    return ListText.summary(WordFile.read(file, WhenUnsure.REFUSE));
  }

  @Test
  void givesBothCausesAndQuotesTheFirstThreeThatAreNotPlain() throws IOException {
    assertThat(summaryOf("elephant\no'clock\nable-bodied\nostrich\ngrey/gray\nmp3\nflamingo\n"))
        .isEqualTo(
            """
            1 word can be played; 6 entries were left out. 2 have more than 7 letters. \
            4 are not plain words, such as "o'clock", "able-bodied" and "grey/gray".\
            """);
  }

  @Test
  void speaksOfOneEntryInTheSingular() throws IOException {
    assertThat(summaryOf("x-ray\nhen\nowl\nelephant\n"))
        .isEqualTo(
            """
            2 words can be played; 2 entries were left out. 1 has more than 7 letters. \
            1 is not a plain word: "x-ray".\
            """);
  }

  @Test
  void saysSuchAsOnlyIfThereAreMore() throws IOException {
    assertThat(summaryOf("hen\nx-ray\nmp3\nMr.\n"))
        .endsWith(" left out. 3 are not plain words: \"x-ray\", \"mp3\" and \"Mr.\".");
  }

  @Test
  void quotesARepeatedEntryOnce() throws IOException {
    assertThat(summaryOf("hen\nx-ray\nx-ray\nx-ray\nmp3\n"))
        .endsWith(" left out. 4 are not plain words, such as \"x-ray\" and \"mp3\".");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ax/axe", "\"ax/axe\""})
  void quotesTheEntryOfATableAndNotItsLine(String cell) throws IOException {
    assertThat(summaryOf("rank,word\n1,elephant\n2," + cell + "\n3,hen\n4,owl\n"))
        .isEqualTo(
            """
            2 words can be played; 2 entries were left out. 1 has more than 7 letters. \
            1 is not a plain word: "ax/axe". Only column 2 of 2 was read. \
            Skipped the heading "rank,word". The line "3,hen" was read as HEN.\
            """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"2,,8", "2,\"\",8", "2,\" \",8"})
  void quotesTheLineOfAnEmptyCell(String line) throws IOException {
    assertThat(summaryOf("1,hen,9\n" + line + "\n3,owl,7\n"))
        .contains(" left out. 1 is not a plain word: \"" + line + "\". Only column 2 ");
  }

  @Test
  void aLongWordWithAFootnoteMarkIsJustLong() throws IOException {
    assertThat(summaryOf("hen\nowl\nelephant [1]\nflamingo*\n*kangaroo\nx-ray*\n"))
        .endsWith(" 3 have more than 7 letters. 1 is not a plain word: \"x-ray*\".");
  }

  @Test
  void showsCurlyQuotesAndDashesInTheirPlainForms() throws IOException {
    assertThat(summaryOf("Spellings – Week 12\n1. “hen” # — a bird\ndon’t\n‘tis\nx‑ray\nowl\n"))
        .isEqualTo(
            """
            2 words can be played; 3 entries were left out. \
            3 are not plain words: "don't", "'tis" and "x-ray". \
            Skipped the heading "Spellings - Week 12". \
            The line "1. "hen" # - a bird" was read as HEN.\
            """);
  }

  @Test
  void quotesAnItemOfAListOnOneLine() throws IOException {
    assertThat(summaryOf("hen, owl, x-ray, emu")).endsWith(" 1 is not a plain word: \"x-ray\".");
  }
}
