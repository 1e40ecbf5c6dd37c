package wordgame.rules;

import java.util.Arrays;
import java.util.Collections;
import wordgame.ScrabblePoints;
import wordgame.words.Lexicon;
import wordgame.words.Spelling;

/** Sums on tiles, which are written as a string. */
public final class Tiles {
  public static final char BLANK = Lexicon.BLANK;

  public static final String VOWELS = "AEIOU";

  /** What a blank is worth at best: as a Q or Z. */
  public static final int BEST_VALUE = Collections.max(ScrabblePoints.LETTER_VALUES.values());

  private Tiles() {}

  public static int points(String letters) {
    return ScrabblePoints.getWordValue(letters, ScrabblePoints.LETTER_VALUES);
  }

  /** The most that the tiles can score. */
  public static int ceiling(String tiles) {
    return points(tiles.replace(BLANK, 'Z'));
  }

  /** Whether the text is 1 to {@code most} tiles. */
  public static boolean areTiles(String text, int most) {
    return text.length() <= most && Spelling.isLetters(text.replace(BLANK, 'A'));
  }

  public static int count(String tiles, char tile) {
    int count = 0;
    for (int i = 0; i < tiles.length(); i++) {
      count += tiles.charAt(i) == tile ? 1 : 0;
    }
    return count;
  }

  /** Counts without building a string, as the coach asks this of the whole bag for every play. */
  public static int vowels(String tiles) {
    int vowels = 0;
    for (int i = 0; i < tiles.length(); i++) {
      vowels += VOWELS.indexOf(tiles.charAt(i)) >= 0 ? 1 : 0;
    }
    return vowels;
  }

  /** The tiles that are of these kinds. */
  public static String among(String tiles, String kinds) {
    StringBuilder among = new StringBuilder();
    for (char tile : tiles.toCharArray()) {
      if (kinds.indexOf(tile) >= 0) {
        among.append(tile);
      }
    }
    return among.toString();
  }

  /** The tiles less one of each that is taken, where there is one. */
  public static String minus(String tiles, String taken) {
    byte[] toTake = new byte[BLANK + 1];
    for (int i = 0; i < taken.length(); i++) {
      toTake[taken.charAt(i)]++;
    }
    StringBuilder left = new StringBuilder();
    for (int i = 0; i < tiles.length(); i++) {
      if (toTake[tiles.charAt(i)]-- <= 0) {
        left.append(tiles.charAt(i));
      }
    }
    return left.toString();
  }

  public static String sorted(String tiles) {
    char[] sorted = tiles.toCharArray();
    Arrays.sort(sorted);
    return new String(sorted);
  }
}
