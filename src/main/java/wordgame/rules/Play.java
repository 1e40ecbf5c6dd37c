package wordgame.rules;

/**
 * A word as made from one rack.
 *
 * @param blanksAs the letters that blanks stand for
 * @param left what stays on the rack
 */
public record Play(String word, String blanksAs, Rack left) implements Turn {
  public int points() {
    return Tiles.points(word);
  }

  public boolean isWholeRack() {
    return word.length() == Rack.FULL_SIZE;
  }

  /** How many of the unseen tiles are drawn after this play. */
  public int refill(String unseen) {
    return Math.min(word.length(), unseen.length());
  }

  /** How much more the blanks could have scored. */
  @Override
  public int loss() {
    return blanksAs.length() * Tiles.BEST_VALUE - Tiles.points(blanksAs);
  }
}
