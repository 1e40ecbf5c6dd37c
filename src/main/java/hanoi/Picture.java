package hanoi;

import java.util.List;
import java.util.regex.Pattern;
import terminal.Screen;

/** Draws towers in ASCII. Rows count up from the bases; columns count from the left edge. */
final class Picture {
  /** Where the middle of a disk is. */
  record Spot(int column, int row) {}

  private static final int GAP = 2;

  /** ANSI styles, from the smallest disk to the largest. */
  private static final List<String> COLOURS =
      List.of("91", "33", "93", "92", "96", "94", "95", "32");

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

  /** Gives each disk of a drawing its own colour, where the screen has colour. */
  static String coloured(String drawing, Screen screen) {
    return Pattern.compile("X+")
        .matcher(drawing)
        .replaceAll(disk -> screen.paint(disk.group(), COLOURS.get(disk.group().length() / 2)));
  }

  String draw() {
    return draw(towers.disks(), 1, spotOf(1));
  }

  /** A drawing with room above the poles, and with one disk somewhere else than it belongs. */
  String drawInFlight(int disk, Spot spot) {
    return draw(sky(), disk, spot);
  }

  /** The row in which disks cross from tower to tower. */
  int sky() {
    return towers.disks() + 1;
  }

  Spot spotOf(int disk) {
    return new Spot(columnOf(towers.towerOf(disk)), towers.levelOf(disk));
  }

  private String draw(int topRow, int looseDisk, Spot looseSpot) {
    char[][] rows = new char[topRow + 2][];
    for (int row = 0; row < rows.length; row++) {
      rows[row] = " ".repeat(labels.size() * (towerWidth + GAP)).toCharArray();
    }
    for (String tower : towers.names()) {
      int column = columnOf(tower);
      centre(rows[0], column, "=".repeat(towerWidth));
      for (int row = 1; row <= towers.disks(); row++) {
        rows[row][column] = '|';
      }
      centre(rows[topRow + 1], column, labels.get(towers.names().indexOf(tower)));
    }
    for (int disk = 1; disk <= towers.disks(); disk++) {
      Spot spot = disk == looseDisk ? looseSpot : spotOf(disk);
      centre(rows[spot.row()], spot.column(), "X".repeat(2 * disk - 1));
    }
    StringBuilder text = new StringBuilder();
    for (int row = rows.length - 1; row >= 0; row--) {
      text.append(new String(rows[row]).stripTrailing()).append('\n');
    }
    return text.toString();
  }

  private int columnOf(String tower) {
    return towers.names().indexOf(tower) * (towerWidth + GAP) + towerWidth / 2;
  }

  private static void centre(char[] row, int column, String text) {
    text.getChars(0, text.length(), row, column - text.length() / 2);
  }
}
