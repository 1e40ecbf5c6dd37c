package wordgame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScrabblePointsTest {
  @Test
  void offersTheTablesButNoWayToChangeThem() {
    assertThat(ScrabblePoints.getWordValue("quiz", ScrabblePoints.LETTER_VALUES)).isEqualTo(22);
    assertThat(ScrabblePoints.bagOfLetters(ScrabblePoints.LETTER_FREQUENCIES))
        .hasSize(100)
        .isSorted();
    assertThat(ScrabblePoints.LETTER_VALUES).hasSize(26).isUnmodifiable();
    assertThat(ScrabblePoints.LETTER_FREQUENCIES).isUnmodifiable();
  }

  @Test
  void fillsTheBagInTheOrderOfTheMap() {
    Map<Character, Integer> backwards = new LinkedHashMap<>();
    backwards.put('B', 2);
    backwards.put('C', 0);
    backwards.put('A', 1);
    assertThat(ScrabblePoints.bagOfLetters(backwards)).containsExactly('B', 'B', 'A');
    assertThat(ScrabblePoints.bagOfLetters(new TreeMap<>(backwards)))
        .containsExactly('A', 'B', 'B');
    assertThat(ScrabblePoints.bagOfLetters(Map.of())).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"HI, 5", "hi, 5", "hI, 5", "HELLO, 0", "HI!, 0", "'', 0"})
  void scoresAWordInAnyCase(String word, int value) {
    assertThat(ScrabblePoints.getWordValue(word, Map.of('H', 4, 'I', 1))).isEqualTo(value);
    assertThat(ScrabblePoints.getWordValue(word, Map.of('h', 4, 'i', 1))).isEqualTo(value);
  }
}
