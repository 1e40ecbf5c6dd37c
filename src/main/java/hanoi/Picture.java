package hanoi;

import java.util.ArrayList;
import java.util.List;
import terminal.Screen;
import terminal.Text;

/** Draws towers in ASCII. Rows count up from the bases; columns count from the left edge. */
final class Picture {
  /** Where the middle of a disk is. */
  record Spot(int column, int row) {}

  private static final String GAP = "  ";

  /** From the 256-colour palette: mid-tones, which can be read on both black and white. */
  private static final List<Integer> COLOURS = List.of(196, 30, 130, 63, 28, 163, 243, 27);

  private final int disks;
  private final int towerWidth;
  private final String labelRow;
  private final String baseRow;

  /** Each disk as it is shown, centred in the width of a tower. Disk 0 is the bare pole. */
  private final List<String> cells = new ArrayList<>();

  /** Each disk has its own colour, if the screen has colour. */
  Picture(int disks, List<String> labels, Screen screen) {
    this(disks, labels, screen, false);
  }

  private Picture(int disks, List<String> labels, Screen screen, boolean numbered) {
    int width = 2 * disks + 1;
    for (String label : labels) {
      width = Math.max(width, label.length());
    }
    this.disks = disks;
    towerWidth = width | 1; // Odd, so that there is a middle column for the pole.
    labelRow = row(centred(labels.get(0)), centred(labels.get(1)), centred(labels.get(2)));
    String base = "=".repeat(towerWidth);
    baseRow = row(base, base, base);
    cells.add(centred("|"));
    for (int disk = 1; disk <= disks; disk++) {
      String shape = "X".repeat(disk - 1) + (numbered ? disk : "X") + "X".repeat(disk - 1);
      String painted = screen.paint(shape, "38;5;" + COLOURS.get(disk - 1));
      cells.add(centred(shape).replace(shape, painted));
    }
  }

  /** On a terminal, each disk also carries its number, for text that names it. */
  static Picture numbered(int disks, List<String> labels, Screen screen) {
    return new Picture(disks, labels, screen, screen.isTerminal());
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
      String flying = " ".repeat(spot.column() - towerWidth / 2) + cells.get(disk).stripTrailing();
      return labelRow + flying + "\n" + poles(stacks);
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
    return tower * (towerWidth + GAP.length()) + towerWidth / 2;
  }

  private int towerAt(Spot spot) {
    return spot.column() / (towerWidth + GAP.length());
  }

  private String poles(int[][] stacks) {
    StringBuilder poles = new StringBuilder();
    for (int level = disks - 1; level >= 0; level--) {
      String left = cells.get(stacks[0][level]);
      String middle = cells.get(stacks[1][level]);
      String right = cells.get(stacks[2][level]);
      poles.append(row(left, middle, right));
    }
    return poles.append(baseRow).toString();
  }

  private static String row(String left, String middle, String right) {
    return (left + GAP + middle + GAP + right).stripTrailing() + "\n";
  }

  private String centred(String text) {
    return Text.alignLeft(" ".repeat(towerWidth / 2 - text.length() / 2) + text, towerWidth);
  }
}
