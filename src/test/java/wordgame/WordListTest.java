package wordgame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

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

  /** Loads the game's classes afresh, as if from this source, and finds none of its data. */
  private static ClassLoader withoutData(CodeSource source) {
    return new ClassLoader(ClassLoader.getPlatformClassLoader()) {
      @Override
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        Path file = Path.of("target", "classes", name.replace('.', '/') + ".class");
        try {
          byte[] code = Files.readAllBytes(file);
          return defineClass(name, code, 0, code.length, new ProtectionDomain(source, null));
        } catch (IOException e) {
          throw new ClassNotFoundException(name, e);
        }
      }
    };
  }

  static Stream<CodeSource> sourcesThatAreNoJar() throws IOException {
    CodeSigner[] unsigned = {};
    URL folder = URI.create("file:/games!/classes/").toURL();
    return Stream.of(null, new CodeSource(null, unsigned), new CodeSource(folder, unsigned));
  }

  @ParameterizedTest
  @MethodSource("sourcesThatAreNoJar")
  void aMissingBuiltInListIsAnExceptionThatSaysSo(CodeSource source) throws Exception {
    Method builtIn = withoutData(source).loadClass("wordgame.WordList").getMethod("builtIn");
    assertThatThrownBy(() -> builtIn.invoke(null))
        .cause()
        .isInstanceOf(UncheckedIOException.class)
        .hasMessage("wordlist.txt is not on the class path; build with mvn compile");
  }
}
