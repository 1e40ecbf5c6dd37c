package hanoi;

import java.util.List;

/** Draws towers in ASCII. Rows count up from the bases; columns count from the left edge. */
final class Picture {
  private static final int GAP = 2;

  private final Towers towers;
  private final List<String> labels;
  private final int towerWidth;

  Picture(Towers towers) {
    this(towers, towers.names());
  }

  /** A picture with other labels than the towers' names. */
  Picture(Towers towers, List<String> labels) {
    int width = 2 * towers.disks() + 1;
    for (String label : labels) {
      width = Math.max(width, label.length());
    }
    this.towers = towers;
    this.labels = labels;
    this.towerWidth = width | 1; // Odd, so that there is a middle column for the pole.
  }

  String draw() {
    char[][] rows = new char[towers.disks() + 2][];
    for (int row = 0; row < rows.length; row++) {
      rows[row] = " ".repeat(labels.size() * (towerWidth + GAP)).toCharArray();
    }
    for (String tower : towers.names()) {
      int column = columnOf(tower);
      List<Integer> disks = towers.disksOn(tower);
      centre(rows[0], column, "=".repeat(towerWidth));
      for (int row = 1; row <= towers.disks(); row++) {
        centre(rows[row], column, row <= disks.size() ? disk(disks.get(row - 1)) : "|");
      }
      centre(rows[rows.length - 1], column, labels.get(towers.names().indexOf(tower)));
    }
    StringBuilder text = new StringBuilder();
    for (int row = rows.length - 1; row >= 0; row--) {
      text.append(new String(rows[row]).stripTrailing()).append('\n');
    }
    return text.toString();
  }

  int columnOf(String tower) {
    return towers.names().indexOf(tower) * (towerWidth + GAP) + towerWidth / 2;
  }

  private static String disk(int disk) {
    return "X".repeat(2 * disk - 1);
  }

  private static void centre(char[] row, int column, String text) {
    text.getChars(0, text.length(), row, column - text.length() / 2);
  }
}
