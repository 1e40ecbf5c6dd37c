package wordgame;

/**
 * A word as made from one rack.
 *
 * @param blanksAs the letters that blanks stand for
 * @param left what stays on the rack
 */
record Play(String word, String blanksAs, Rack left) {
  int points() {
    return Tiles.points(word);
  }

  /** How many of the unseen tiles are drawn after this play. */
  int refill(String unseen) {
    return Math.min(word.length(), unseen.length());
  }

  /** How much more the blanks could have scored. */
  int loss() {
    return blanksAs.length() * Tiles.BEST_VALUE - Tiles.points(blanksAs);
  }
}
