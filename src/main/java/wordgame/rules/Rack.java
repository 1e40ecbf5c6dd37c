package wordgame.rules;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;

/** The tiles in hand, in the order shown. */
public record Rack(String tiles) {
  public static final int FULL_SIZE = 7;
  public static final Rack EMPTY = new Rack("");

  public int size() {
    return tiles.length();
  }

  public boolean isEmpty() {
    return tiles.isEmpty();
  }

  public int blanks() {
    return Tiles.count(tiles, Tiles.BLANK);
  }

  /** The same tiles in a different order, if there is one. */
  public Rack shuffled(Random random) {
    List<String> order = Arrays.asList(tiles.split(""));
    boolean canDiffer = new HashSet<>(order).size() > 1;
    while (canDiffer && String.join("", order).equals(tiles)) {
      Collections.shuffle(order, random);
    }
    return new Rack(String.join("", order));
  }

  /** The letters of a word for which the rack has no real tile. */
  public String missing(String word) {
    return Tiles.minus(word, tiles);
  }

  public boolean canMake(String word) {
    return missing(word).length() <= blanks();
  }

  /** Lays out a word that the rack can make. Real tiles go first, and blanks do the rest. */
  public Play play(String word) {
    String blanksAs = missing(word);
    String used = word + String.valueOf(Tiles.BLANK).repeat(blanksAs.length());
    return new Play(word, blanksAs, new Rack(Tiles.minus(tiles, used)));
  }
}
