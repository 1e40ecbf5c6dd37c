package wordgame;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** What the tiles are worth, how many there are, and sums on strings of them. */
final class Tiles {
  static final char BLANK = '_';
  static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

  /** The letters that a blank is best played as, and what it then scores. */
  static final String BEST_LETTERS = "QZ";

  static final int BEST_VALUE = 10;

  static final Map<Character, Integer> VALUES =
      table(1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10);

  /** Every seed's deal depends on the order of this map. */
  static final Map<Character, Integer> COUNTS =
      table(9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1, 2);

  private Tiles() {}

  /** Pairs numbers with the tiles from A to Z, and then the blank. */
  private static Map<Character, Integer> table(int... numbers) {
    Map<Character, Integer> table = new LinkedHashMap<>();
    for (int i = 0; i < numbers.length; i++) {
      table.put((ALPHABET + BLANK).charAt(i), numbers[i]);
    }
    return Collections.unmodifiableMap(table);
  }

  static int points(String letters) {
    return ScrabblePoints.getWordValue(letters, VALUES);
  }

  static int ceiling(String tiles) {
    return points(tiles.replace(BLANK, BEST_LETTERS.charAt(0)));
  }

  /** Whether the text is 1 to {@code most} tiles. */
  static boolean areTiles(String text, int most) {
    return text.length() <= most && areLetters(text.replace(BLANK, 'A'));
  }

  /** Whether the text is one or more of A to Z. */
  static boolean areLetters(String text) {
    for (char c : text.toCharArray()) {
      if (c < 'A' || c > 'Z') {
        return false;
      }
    }
    return !text.isEmpty();
  }

  static int count(String tiles, char tile) {
    int count = 0;
    for (int i = 0; i < tiles.length(); i++) {
      count += tiles.charAt(i) == tile ? 1 : 0;
    }
    return count;
  }

  static int vowels(String tiles) {
    int vowels = 0;
    for (int i = 0; i < tiles.length(); i++) {
      char tile = tiles.charAt(i);
      vowels += tile == 'A' || tile == 'E' || tile == 'I' || tile == 'O' || tile == 'U' ? 1 : 0;
    }
    return vowels;
  }

  /** The tiles less one of each that is taken, where there is one. */
  static String minus(String tiles, String taken) {
    StringBuilder left = new StringBuilder(tiles);
    for (char tile : taken.toCharArray()) {
      int at = left.indexOf(String.valueOf(tile));
      if (at >= 0) {
        left.deleteCharAt(at);
      }
    }
    return left.toString();
  }

  static String sorted(String tiles) {
    char[] sorted = tiles.toCharArray();
    Arrays.sort(sorted);
    return new String(sorted);
  }

  /** "A E _". */
  static String spaced(String tiles) {
    return String.join(" ", tiles.split(""));
  }
}
