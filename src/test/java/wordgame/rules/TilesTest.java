package wordgame.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TilesTest {
  private static final String FULL_BAG = Bag.shuffled(0).tiles();

  @ParameterizedTest
  @CsvSource({"1, AEIOULNSTR", "2, DG", "3, BCMP", "4, FHVWY", "5, K", "8, JX", "10, QZ"})
  void everyLetterHasItsValue(int points, String letters) {
    assertThat(letters.split("")).allMatch(letter -> Tiles.points(letter) == points);
  }

  @ParameterizedTest
  @CsvSource({"1, JKQXZ", "2, BCFHMPVWY_", "3, G", "4, DLSU", "6, NRT", "8, O", "9, AI", "12, E"})
  void everyTileHasItsCount(int count, String tiles) {
    assertThat(tiles.split("")).allMatch(tile -> Tiles.count(FULL_BAG, tile.charAt(0)) == count);
  }

  @Test
  void aPerfectGameIs207() {
    assertThat(FULL_BAG).hasSize(Bag.FULL_SIZE).hasSize(100);
    assertThat(Tiles.points(FULL_BAG.replace("_", ""))).isEqualTo(187);
    assertThat(Tiles.ceiling(FULL_BAG)).isEqualTo(207);
  }

  @ParameterizedTest
  @CsvSource({"AZ_, true", "AZ_A, false", "'', false", "a, false", "@, false", "[, false"})
  void knowsWhatTilesAre(String text, boolean tiles) {
    assertThat(Tiles.areTiles(text, 3)).isEqualTo(tiles);
  }
}
