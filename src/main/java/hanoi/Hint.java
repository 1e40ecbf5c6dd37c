package hanoi;

import java.util.ArrayList;
import java.util.List;
import terminal.Text;

/**
 * The start of the shortest way to the end, from any position.
 *
 * @param reason the chain of goals that leads to the move
 */
record Hint(Move move, int movesToGo, String reason) {
  private static final int GOALS_PER_LINE = 2;

  /**
   * Works down from the largest disk. One that is out of place must move once, and for that all
   * smaller disks must first go to the third tower, from where they will follow it as a whole
   * tower. The last disk found out of place has nothing in its way. The puzzle must not be solved.
   */
  static Hint of(Towers towers) {
    String target = towers.target();
    Move next = null;
    List<String> goals = new ArrayList<>();
    int moves = 0;
    for (int disk = towers.disks(); disk >= 1; disk--) {
      if (!towers.towerOf(disk).equals(target)) {
        next = new Move(towers.towerOf(disk), target);
        goals.add(disk + " must reach " + target);
        target = towers.helperFor(next);
        moves += 1 + Hanoi.movesFor(disk - 1);
      }
    }
    return new Hint(next, moves, chain(goals, towers.top(next.from()) + " goes to " + next.to()));
  }

  /** The last goal can be met at once, so it is worded as the move. */
  private static String chain(List<String> goals, String move) {
    StringBuilder chain = new StringBuilder("Disk " + goals.get(0));
    for (int i = 1; i < goals.size(); i++) {
      chain.append(i % GOALS_PER_LINE == 0 ? ",\n" : ", ");
      chain.append("so disk ").append(i == goals.size() - 1 ? move : goals.get(i));
    }
    return chain + (goals.size() == 1 ? ", and its way is clear." : ".");
  }

  String text() {
    String way = move.from() + " to " + move.to() + ", " + Text.count(movesToGo, "move");
    return "Hint: " + way + " to go\n" + reason;
  }
}
