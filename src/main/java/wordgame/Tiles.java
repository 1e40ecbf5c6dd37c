package wordgame;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** What the tiles are worth, how many there are, and sums on strings of them. */
final class Tiles {
  static final char BLANK = '_';
  static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

  /** The letters that a blank is best played as. */
  static final String BEST_LETTERS = "QZ";

  static final Map<Character, Integer> VALUES =
      byTile("1 AEIOULNSTR", "2 DG", "3 BCMP", "4 FHVWY", "5 K", "8 JX", "10 QZ");

  static final Map<Character, Integer> COUNTS =
      byTile("1 JKQXZ", "2 BCFHMPVWY_", "3 G", "4 DLSU", "6 NRT", "8 O", "9 AI", "12 E");

  static final int BEST_VALUE = VALUES.get(BEST_LETTERS.charAt(0));

  private Tiles() {}

  /** Gives each tile its row's number. Every deal depends on the order: A to Z, then the blank. */
  private static Map<Character, Integer> byTile(String... rows) {
    Map<Character, Integer> numbers = new TreeMap<>();
    for (String row : rows) {
      String[] parts = row.split(" ");
      for (char tile : parts[1].toCharArray()) {
        numbers.put(tile, Integer.valueOf(parts[0]));
      }
    }
    return Collections.unmodifiableMap(new LinkedHashMap<>(numbers));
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
