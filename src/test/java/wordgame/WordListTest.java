package wordgame;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgame.GameTest.WORDS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordListTest {
  private static List<String> wordsIn(String file) throws IOException {
    return Files.readAllLines(Path.of("data", file)).stream()
        .filter(line -> !line.isEmpty() && !line.startsWith("#"))
        .flatMap(line -> List.of(line.split(" ")).stream())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"wordlist.txt", "everyday.txt"})
  void theListsAreInTheFormThatTheSearchNeeds(String file) throws IOException {
    assertThat(wordsIn(file))
        .isSorted()
        .doesNotHaveDuplicates()
        .allMatch(word -> word.length() <= 7 && WORDS.contains(word));
  }

  @Test
  void hasRealWordsAndNoJunk() {
    assertThat("A I O SNEE CATS EMAIL QI COLOR COLOUR AA AW ED EL OK BRO MATHS Café".split(" "))
        .allMatch(WORDS::contains);
    assertThat(
            List.of("", "B", "QS", "ZS", "KB", "LX", "LONDON", "CAT'S", "ZZZZ", "A\nB\nC\nD", "\0"))
        .noneMatch(word -> WORDS.contains(word));
    assertThat(WORDS.size()).isBetween(68_000, 69_000);
  }

  @Test
  void theAdditionsAndRemovalsHaveBeenApplied() throws IOException {
    assertThat(wordsIn("added.txt")).isNotEmpty().allMatch(WORDS::contains);
    assertThat(wordsIn("removed.txt")).isNotEmpty().noneMatch(WORDS::contains);
  }

  @Test
  void knowsEverydayWordsFromObscureOnes() {
    assertThat(WordList.everyday().contains("CAKE")).isTrue();
    assertThat(WordList.everyday().contains("SNEE")).isFalse();
  }

  @Test
  void findsTheSameWordsAsBruteForce() throws IOException {
    List<String> all = wordsIn("wordlist.txt");
    List<String> racks = new ArrayList<>(List.of("", "A", "_", "ZZZ", "VV", "_______"));
    for (int seed = 0; seed < 30; seed++) {
      racks.add(Bag.shuffled(seed).next(7 - seed % 3) + "_".repeat(seed % 3));
    }
    for (String rack : racks) {
      assertThat(WORDS.wordsFrom(new Rack(rack)))
          .as(rack)
          .isEqualTo(all.stream().filter(word -> canSpell(word, rack)).toList());
    }
  }

  @Test
  void canLimitTheBlanksAndTheSearch() {
    assertThat(WORDS.wordsFrom(new Rack("I_"), "QZ", 9)).containsExactly("I", "QI");
    assertThat(WORDS.wordsFrom(new Rack("TAE"), "", 2)).containsExactly("A", "AE");
  }

  private static boolean canSpell(String word, String rack) {
    int[] spare = new int[128];
    rack.chars().forEach(tile -> spare[tile]++);
    return word.chars().allMatch(letter -> spare[letter]-- > 0 || spare['_']-- > 0);
  }
}
