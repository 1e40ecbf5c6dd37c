package wordgame;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImportsTest {
  private static final Path SOURCE = Path.of("src", "main", "java");
  private static final Pattern OUR_CLASS =
      Pattern.compile("\\b(games|hanoi|terminal|wordgame(\\.[a-z]+)?)\\.[A-Z]\\w*");

  @ParameterizedTest
  @CsvSource({
    "hanoi, (hanoi|terminal)\\..*",
    "terminal, terminal\\..*",
    "wordgame, (wordgame|terminal)\\..*",
    "wordgame/text, wordgame\\.([a-z]+\\.|ScrabblePoints).*|terminal\\.(Text|Screen)",
    "wordgame/coach, wordgame\\.(coach|rules|words|ScrabblePoints).*",
    "wordgame/saves, wordgame\\.(saves|rules|lists|words|ScrabblePoints).*|terminal\\.Text",
    "wordgame/rules, wordgame\\.(rules|words|ScrabblePoints).*",
    "wordgame/lists, wordgame\\.(lists|words).*|terminal\\.Text",
    "wordgame/words, wordgame\\.words.*|terminal\\.Text"
  })
  void importsRunOneWay(String folder, String allowed) throws IOException {
    try (Stream<Path> files = Files.list(SOURCE.resolve(folder))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(classesNamedIn(file)).as("%s", file).allMatch(name -> name.matches(allowed));
      }
    }
  }

  @Test
  void theOneClassThatIsImportedUpwardsImportsNothingOfOurs() throws IOException {
    assertThat(classesNamedIn(SOURCE.resolve("wordgame/ScrabblePoints.java"))).isEmpty();
    assertThat(classesNamedIn(SOURCE.resolve("wordgame/rules/Bag.java")))
        .contains("wordgame.ScrabblePoints");
  }

  private static List<String> classesNamedIn(Path file) throws IOException {
    return OUR_CLASS.matcher(Files.readString(file)).results().map(name -> name.group()).toList();
  }
}
