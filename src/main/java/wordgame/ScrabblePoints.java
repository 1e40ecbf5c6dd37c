package wordgame;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The two tables of the game, and how to fill a bag and score a word from any such tables. */
public final class ScrabblePoints {
  /** The points for each letter, from A to Z. A blank scores as the letter that it stands for. */
  public static final Map<Character, Integer> LETTER_VALUES =
      table("1 AEIOULNSTR", "2 DG", "3 BCMP", "4 FHVWY", "5 K", "8 JX", "10 QZ");

  /** How many of each tile a full bag holds, from A to Z and then the blank, which is {@code _}. */
  public static final Map<Character, Integer> LETTER_FREQUENCIES =
      table("1 JKQXZ", "2 BCFHMPVWY_", "3 G", "4 DLSU", "6 NRT", "8 O", "9 AI", "12 E");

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

  /** Gives each tile its row's number. Every deal depends on the tiles being in sorted order. */
  private static Map<Character, Integer> table(String... rows) {
    Map<Character, Integer> numbers = new TreeMap<>();
    for (String row : rows) {
      String[] parts = row.split(" ");
      for (char tile : parts[1].toCharArray()) {
        numbers.put(tile, Integer.valueOf(parts[0]));
      }
    }
    return Collections.unmodifiableMap(new LinkedHashMap<>(numbers));
  }
}
