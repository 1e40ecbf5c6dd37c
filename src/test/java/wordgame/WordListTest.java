package wordgame;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WordListTest {
  @Test
  void findsAWordHoweverItIsTyped() {
    WordList words = WordList.builtIn();
    assertThat(List.of("CAKE", "Café", "ice box", "\"hen\"")).allMatch(words::contains);
    assertThat(List.of("", "CAT'S", "ZZZZ", "A\nB\nC\nD", "\0")).noneMatch(words::contains);
  }

  @Test
  void readsAFile(@TempDir Path folder) throws IOException {
    WordList words = WordList.read(Files.writeString(folder.resolve("list"), "hen\nHEN\nneh\n"));
    assertThat(words.size()).isEqualTo(2);
    assertThat(words.contains("neh")).isTrue();
  }
}
