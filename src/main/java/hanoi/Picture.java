package hanoi;

import java.util.List;
import java.util.regex.Pattern;
import terminal.Screen;
import terminal.Text;

/** Draws towers in ASCII. Rows count up from the bases; columns count from the left edge. */
final class Picture {
  /** Where the middle of a disk is. */
  record Spot(int column, int row) {}

  private static final int GAP = 2;

  /** ANSI styles, from the smallest disk to the largest. */
  private static final List<String> COLOURS =
      List.of("91", "33", "93", "92", "96", "94", "95", "32");

  private final int disks;
  private final int towerWidth;
  private final String labelRow;
  private final String baseRow;

  /** Rows by the disk on each tower. The same few come up again and again, so each is made once. */
  private final String[][][] rows;

  Picture(int disks, List<String> labels) {
    int width = 2 * disks + 1;
    for (String label : labels) {
      width = Math.max(width, label.length());
    }
    this.disks = disks;
    towerWidth = width | 1; // Odd, so that there is a middle column for the pole.
    labelRow = row(labels.get(0), labels.get(1), labels.get(2));
    String base = "=".repeat(towerWidth);
    baseRow = row(base, base, base);
    rows = new String[disks + 1][disks + 1][disks + 1];
  }

  /** Gives each disk of a drawing its own colour, where the screen has colour. */
  static String coloured(String drawing, Screen screen) {
    return Pattern.compile("X+")
        .matcher(drawing)
        .replaceAll(disk -> screen.paint(disk.group(), COLOURS.get(disk.group().length() / 2)));
  }

  String draw(Towers towers) {
    return labelRow + poles(towers.stacks());
  }

  /** A drawing with room above the poles, and with a top disk somewhere else than it belongs. */
  String drawInFlight(Towers towers, int disk, Spot spot) {
    int[][] stacks = towers.stacks();
    Spot home = spotOf(towers, disk);
    stacks[towerAt(home)][home.row() - 1] = 0;
    if (spot.row() == sky()) {
      return labelRow + Text.alignRight(shape(disk), spot.column() + disk) + "\n" + poles(stacks);
    }
    stacks[towerAt(spot)][spot.row() - 1] = disk;
    return labelRow + "\n" + poles(stacks);
  }

  /** The row in which disks cross from tower to tower. */
  int sky() {
    return disks + 1;
  }

  Spot spotOf(Towers towers, int disk) {
    int tower = towers.names().indexOf(towers.towerOf(disk));
    return new Spot(columnOf(tower), towers.levelOf(disk));
  }

  private int columnOf(int tower) {
    return tower * (towerWidth + GAP) + towerWidth / 2;
  }

  private int towerAt(Spot spot) {
    return spot.column() / (towerWidth + GAP);
  }

  private String poles(int[][] stacks) {
    String[] lines = new String[disks];
    for (int level = 0; level < disks; level++) {
      lines[disks - 1 - level] = diskRow(stacks[0][level], stacks[1][level], stacks[2][level]);
    }
    return String.join("", lines) + baseRow;
  }

  private String diskRow(int left, int middle, int right) {
    if (rows[left][middle][right] == null) {
      rows[left][middle][right] = row(shape(left), shape(middle), shape(right));
    }
    return rows[left][middle][right];
  }

  private String row(String... cells) {
    char[] row = " ".repeat(cells.length * (towerWidth + GAP)).toCharArray();
    for (int tower = 0; tower < cells.length; tower++) {
      String cell = cells[tower];
      cell.getChars(0, cell.length(), row, columnOf(tower) - cell.length() / 2);
    }
    return new String(row).stripTrailing() + "\n";
  }

  /** Disk 0 is the bare pole. */
  private static String shape(int disk) {
    return disk == 0 ? "|" : "X".repeat(2 * disk - 1);
  }
}
