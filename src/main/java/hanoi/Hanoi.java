package hanoi;

/** The recursive solution. */
public final class Hanoi {
  static final String SOURCE = "A";
  static final String TARGET = "B";
  static final String HELPER = "C";
  static final int LEAST_HEIGHT = 1;
  static final int GREATEST_HEIGHT = 8;

  private Hanoi() {}

  /**
   * Moves the top disks of the source tower to the target: clears the smaller ones onto the helper,
   * moves the largest, and brings the smaller ones back on top of it. The base case is 0 disks:
   * there is nothing to do, and that stops the recursion.
   */
  public static void moveTower(
      int disks, String source, String target, String helper, HanoiViz viz) {
    if (disks > 0) {
      moveTower(disks - 1, source, helper, target, viz);
      viz.moveDisk(source, target);
      moveTower(disks - 1, helper, target, source, viz);
    }
  }

  /** The number of moves that {@link #moveTower} makes, which is also the least possible. */
  static int movesFor(int disks) {
    return (1 << disks) - 1;
  }
}
