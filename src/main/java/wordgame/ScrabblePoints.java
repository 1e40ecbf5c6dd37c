package wordgame;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** Filling a bag and scoring a word, for any set of tiles. */
public final class ScrabblePoints {
  private ScrabblePoints() {}

  /** Each letter as often as its frequency, in the map's own iteration order. */
  public static List<Character> bagOfLetters(Map<Character, Integer> frequencies) {
    List<Character> bag = new ArrayList<>();
    for (Map.Entry<Character, Integer> letter : frequencies.entrySet()) {
      bag.addAll(Collections.nCopies(letter.getValue(), letter.getKey()));
    }
    return bag;
  }

  /** The sum of the letters' values, whatever the word's case; 0 if any character has no value. */
  public static int getWordValue(String word, Map<Character, Integer> values) {
    int total = 0;
    for (char letter : word.toCharArray()) {
      Integer value = values.get(Character.toUpperCase(letter));
      if (value == null) {
        value = values.get(Character.toLowerCase(letter));
      }
      if (value == null) {
        return 0;
      }
      total += value;
    }
    return total;
  }
}
