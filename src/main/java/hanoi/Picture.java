package hanoi;

import java.util.ArrayList;
import java.util.List;
import terminal.Screen;
import terminal.Text;

/** Draws towers in ASCII. A run draws up to 256 pictures, so each piece is made once. */
final class Picture {
  private static final String GAP = "  ";
  private static final int CROSSING_FRAMES = 10;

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

  /** With an empty row above the poles, in which disks can cross. */
  String drawWithSky(int[][] stacks) {
    return labelRow + "\n" + poles(stacks);
  }

  /** The frames of a legal move: the disk goes up its pole, across the sky, and down. */
  List<String> drawFlight(Towers before, Move move) {
    int from = before.names().indexOf(move.from());
    int to = before.names().indexOf(move.to());
    int disk = before.top(move.from());
    int[][] others = before.stacks();
    others[from][before.height(move.from()) - 1] = 0;

    List<String> frames = new ArrayList<>();
    for (int level = before.height(move.from()); level < disks; level++) {
      frames.add(drawOnPole(others, disk, from, level));
    }
    int spacing = towerWidth + GAP.length();
    for (int frame = 0; frame <= CROSSING_FRAMES; frame++) {
      int indent = from * spacing + (to - from) * spacing * frame / CROSSING_FRAMES;
      frames.add(labelRow + " ".repeat(indent) + cells.get(disk) + "\n" + poles(others));
    }
    for (int level = disks - 1; level >= before.height(move.to()); level--) {
      frames.add(drawOnPole(others, disk, to, level));
    }
    return frames;
  }

  private String drawOnPole(int[][] others, int disk, int tower, int level) {
    int[][] stacks = others.clone();
    stacks[tower] = others[tower].clone();
    stacks[tower][level] = disk;
    return drawWithSky(stacks);
  }

  private String poles(int[][] stacks) {
    StringBuilder poles = new StringBuilder();
    for (int level = disks - 1; level >= 0; level--) {
      poles.append(cells.get(stacks[0][level])).append(GAP);
      poles.append(cells.get(stacks[1][level])).append(GAP);
      poles.append(cells.get(stacks[2][level]).stripTrailing()).append('\n');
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
