package hanoi;

import terminal.Text;

/**
 * The start of the shortest way to the end, from any position.
 *
 * @param goal why that is the way
 */
record Hint(Move move, int movesToGo, String goal) {
  /**
   * Works down from the largest disk. One that is out of place must move once, and for that all
   * smaller disks must first go to the third tower, from where they will follow it as a whole
   * tower. The last disk found out of place has nothing in its way. The puzzle must not be solved
   * yet.
   */
  static Hint of(Towers towers) {
    String target = towers.target();
    Move next = null;
    String goal = null;
    int moves = 0;
    for (int disk = towers.disks(); disk >= 1; disk--) {
      if (!towers.towerOf(disk).equals(target)) {
        next = new Move(towers.towerOf(disk), target);
        target = towers.helperFor(next);
        goal = goal == null ? goal(towers, disk, next) : goal;
        moves += 1 + Hanoi.movesFor(disk - 1);
      }
    }
    return new Hint(next, moves, goal);
  }

  private static String goal(Towers towers, int disk, Move move) {
    String must = "Disk " + disk + " must reach " + move.to();
    if (towers.top(move.from()) == disk && towers.objection(move).isEmpty()) {
      return must + ", and its way is clear.";
    }
    String smaller = disk == 2 ? "disk 1 goes" : "the " + (disk - 1) + " smaller disks go";
    return must + ", so first " + smaller + " to " + towers.helperFor(move) + ".";
  }

  String text() {
    String way = move.from() + " to " + move.to() + ", " + Text.count(movesToGo, "move");
    return "Hint: " + way + " to go\n" + goal;
  }
}
