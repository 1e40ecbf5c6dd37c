package wordgame.rules;

import java.util.Collections;
import java.util.List;
import wordgame.ScrabblePoints;

/** The tiles not yet drawn, in the order in which they will come. */
public record Bag(String tiles) {
  public static final int FULL_SIZE = 100;

  /**
   * The full bag in the order that a seed gives, which must never change. The shuffle and its
   * random numbers are written out here so that no JDK can change it either.
   */
  public static Bag shuffled(long seed) {
    List<Character> tiles = ScrabblePoints.bagOfLetters(ScrabblePoints.LETTER_FREQUENCIES);
    StringBuilder deal = new StringBuilder();
    for (int next = 0; next < tiles.size(); next++) {
      int pick = next + Math.floorMod(random(seed, next), tiles.size() - next);
      Collections.swap(tiles, next, pick);
      deal.append(tiles.get(next));
    }
    return new Bag(deal.toString());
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
