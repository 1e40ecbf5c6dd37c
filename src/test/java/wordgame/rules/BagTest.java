package wordgame.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import wordgame.ScrabblePoints;

class BagTest {
  private static final List<String> DEALS =
      LongStream.range(0, 20_000).mapToObj(seed -> Bag.shuffled(seed).tiles()).toList();

  /** Players keep seeds. If this fails, mend the code and not the test. */
  @Test
  void aSeedGivesTheSameDealForEver() {
    assertThat(Bag.shuffled(42).tiles())
        .isEqualTo(
            "ZTUBAAUFOCE_EILYGDAESEQTTTNSVOHREBIWNIVTREDIOEISAA"
                + "UONIIRADKUINOLOLHGAONWRMNARP_EPAGJETRSIXFYMOECDLEE");
  }

  @Test
  void everyTileIsAsLikelyInEveryPlace() {
    double chiSquared = 0;
    for (int place = 0; place < Bag.FULL_SIZE; place++) {
      int[] seen = new int[128];
      for (String deal : DEALS) {
        seen[deal.charAt(place)]++;
      }
      for (char tile : ScrabblePoints.LETTER_FREQUENCIES.keySet()) {
        chiSquared += deviation(seen[tile], share(tile) * DEALS.size());
      }
    }
    assertFair(chiSquared, 100 * 26);
  }

  @Test
  void aDealSaysNothingOfTheNextSeeds() {
    for (int place : IntStream.of(0, 1, 6, 50, 99).toArray()) {
      int[][] seen = new int[128][128];
      for (int seed = 1; seed < DEALS.size(); seed++) {
        seen[DEALS.get(seed - 1).charAt(place)][DEALS.get(seed).charAt(place)]++;
      }
      double chiSquared = 0;
      for (char first : ScrabblePoints.LETTER_FREQUENCIES.keySet()) {
        for (char next : ScrabblePoints.LETTER_FREQUENCIES.keySet()) {
          chiSquared += deviation(seen[first][next], share(first) * share(next) * DEALS.size());
        }
      }
      assertFair(chiSquared, 27 * 27 - 1);
    }
  }

  private static double share(char tile) {
    return ScrabblePoints.LETTER_FREQUENCIES.get(tile) / 100.0;
  }

  private static double deviation(int seen, double expected) {
    return (seen - expected) * (seen - expected) / expected;
  }

  /** Within four standard deviations of what chance gives. */
  private static void assertFair(double chiSquared, int freedom) {
    assertThat(Math.abs(chiSquared - freedom)).isLessThan(4 * Math.sqrt(2 * freedom));
  }
}
