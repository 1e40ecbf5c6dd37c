package wordgame.words;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgame.Fixtures.WORDS;
import static wordgame.Fixtures.listOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import wordgame.rules.Bag;

class LexiconTest {
  private static final int[] FREE = new int[26];

  @Test
  void findsTheSameWordsAsBruteForce() throws IOException {
    List<String> all = Files.readAllLines(Path.of("data", "wordlist.txt"));
    List<String> racks = new ArrayList<>(List.of("", "A", "_", "ZZZ", "VV", "_______"));
    for (int seed = 0; seed < 30; seed++) {
      racks.add(Bag.shuffled(seed).next(7 - seed % 3) + "_".repeat(seed % 3));
    }
    for (String rack : racks) {
      assertThat(WORDS.wordsFrom(rack, FREE, 0, all.size()))
          .as(rack)
          .isEqualTo(all.stream().filter(word -> canSpell(word, rack)).toList());
    }
  }

  @Test
  void canLimitTheBlanksAndTheSearch() {
    int[] prices = IntStream.range(0, 26).toArray();
    Lexicon words = listOf("AB", "BB", "BC", "CC", "ZC");
    assertThat(words.wordsFrom("__", prices, 2, 9)).containsExactly("AB", "BB");
    assertThat(words.wordsFrom("Z_", prices, 2, 9)).containsExactly("ZC");
    assertThat(WORDS.wordsFrom("TAE", FREE, 0, 2)).containsExactly("A", "AE");
  }

  private static boolean canSpell(String word, String rack) {
    int[] spare = new int[128];
    rack.chars().forEach(tile -> spare[tile]++);
    return word.chars().allMatch(letter -> spare[letter]-- > 0 || spare['_']-- > 0);
  }
}
