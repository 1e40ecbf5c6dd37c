package wordgame.rules;

import wordgame.ScrabblePoints;

/** The tiles not yet drawn, in the order in which they will come. */
public record Bag(String tiles) {
  public static final String FULL = full();
  public static final int FULL_SIZE = FULL.length();

  /**
   * The full bag in the order that a seed gives, which must never change. The shuffle and its
   * random numbers are written out here so that no JDK can change it either.
   */
  public static Bag shuffled(long seed) {
    char[] tiles = FULL.toCharArray();
    for (int next = 0; next < tiles.length; next++) {
      int pick = next + Math.floorMod(random(seed, next), tiles.length - next);
      char picked = tiles[pick];
      tiles[pick] = tiles[next];
      tiles[next] = picked;
    }
    return new Bag(new String(tiles));
  }

  private static String full() {
    StringBuilder full = new StringBuilder();
    for (char tile : ScrabblePoints.bagOfLetters(ScrabblePoints.LETTER_FREQUENCIES)) {
      full.append(tile);
    }
    return full.toString();
  }

  /** The nth number of SplitMix64. Unlike java.util.Random, it keeps neighbouring seeds apart. */
  private static long random(long seed, int n) {
    long bits = seed + (n + 1) * 0x9E3779B97F4A7C15L;
    bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }

  public int size() {
    return tiles.length();
  }

  public boolean isEmpty() {
    return tiles.isEmpty();
  }

  /** The next few tiles, or all that are left. */
  public String next(int count) {
    return tiles.substring(0, Math.min(count, size()));
  }

  Bag after(String drawn) {
    return new Bag(tiles.substring(drawn.length()));
  }
}
