package terminal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Enough of a terminal window to tell what a player would see. It ignores colour. */
public final class Window {
  private static final Pattern PIECE = Pattern.compile("(?s)\033\\[[?\\d;]*[A-Za-z]|\033.|.");

  private final int width;
  private final List<String> rows;
  private int row;
  private int column;
  private int savedRow;
  private int savedColumn;
  private boolean wraps = true;
  private boolean cursorShows = true;
  private boolean overflowed;

  public Window(int width, int height) {
    this.width = width;
    rows = new ArrayList<>(Collections.nCopies(height, ""));
  }

  public Window show(CharSequence output) {
    Matcher pieces = PIECE.matcher(output);
    while (pieces.find()) {
      obey(pieces.group());
    }
    return this;
  }

  /** What is in the window, without blanks at the end of it or of any row. */
  public String text() {
    return String.join("\n", rows).replaceAll(" +\n", "\n").stripTrailing() + "\n";
  }

  /** Whether the window has ever scrolled, or wrapped a line. */
  public boolean overflowed() {
    return overflowed;
  }

  /** Whether a shell could take over now. */
  public boolean isWhole() {
    return wraps && cursorShows;
  }

  private void obey(String piece) {
    switch (piece) {
      case "\n" -> newLine();
      case "\r" -> column = 0;
      case "\033[A" -> row = Math.max(0, row - 1);
      case "\033[K" -> rows.set(row, leftOfCursor());
      case "\033[J" -> {
        rows.set(row, leftOfCursor());
        Collections.fill(rows.subList(row + 1, rows.size()), "");
      }
      case "\033[2J" -> Collections.fill(rows, "");
      case "\033[?7h", "\033[?7l" -> wraps = piece.endsWith("h");
      case "\033[?25h", "\033[?25l" -> cursorShows = piece.endsWith("h");
      case "\0337" -> {
        savedRow = row;
        savedColumn = column;
      }
      case "\0338" -> {
        row = savedRow;
        column = savedColumn;
      }
      default -> {
        if (piece.length() == 1) {
          type(piece);
        } else if (piece.endsWith("H")) {
          row = Math.min(rows.size(), Integer.parseInt(piece.replaceAll("\\D", ""))) - 1;
          column = 0;
        } else if (!piece.endsWith("m")) {
          throw new AssertionError("Unknown escape code " + piece.substring(1));
        }
      }
    }
  }

  private void type(String character) {
    if (column == width && wraps) {
      overflowed = true;
      newLine();
    }
    column = Math.min(column, width - 1);
    String right = Text.alignLeft(rows.get(row), width).substring(column + 1);
    rows.set(row, leftOfCursor() + character + right);
    column++;
  }

  private String leftOfCursor() {
    return Text.alignLeft(rows.get(row), column).substring(0, column);
  }

  private void newLine() {
    column = 0;
    if (row < rows.size() - 1) {
      row++;
    } else {
      overflowed = true;
      rows.remove(0);
      rows.add("");
    }
  }
}
