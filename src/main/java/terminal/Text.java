package terminal;

import java.util.List;
import java.util.OptionalLong;

/** Reading and wording small pieces of text, the same way in every locale. */
public final class Text {
  private static final int LONGEST_ECHO = 24;
  private static final int SCREEN_WIDTH = 80;
  private static final int GAP_BETWEEN_COLUMNS = 2;

  private Text() {}

  /**
   * The number that the text spells in the digits 0 to 9, if it does and the number is in range.
   */
  public static OptionalLong wholeNumber(String text, long least, long greatest) {
    boolean negative = text.startsWith("-");
    String digits = negative ? text.substring(1) : text;
    long below = 0; // Counts down, as the least long has no opposite.
    for (char c : digits.toCharArray()) {
      int digit = c - '0';
      if (digit < 0
          || digit > 9
          || below < ((negative ? Long.MIN_VALUE : -Long.MAX_VALUE) + digit) / 10) {
        return OptionalLong.empty();
      }
      below = below * 10 - digit;
    }
    long number = negative ? below : -below;
    boolean good = !digits.isEmpty() && least <= number && number <= greatest;
    return good ? OptionalLong.of(number) : OptionalLong.empty();
  }

  /** Turns white space of every kind but the tab into spaces, drops invisible marks, and trims. */
  public static String tidy(String text) {
    StringBuilder tidy = new StringBuilder();
    for (char c : text.toCharArray()) {
      if (c == '\t' || ' ' <= c && c <= '~') {
        tidy.append(c);
      } else if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
        tidy.append(' ');
      } else if (Character.getType(c) != Character.FORMAT) {
        tidy.append(c);
      }
    }
    return tidy.toString().strip();
  }

  /** Typed text made safe to echo: short, printable and in quotes. */
  public static String quote(String typed) {
    boolean fits = typed.length() <= LONGEST_ECHO;
    return '"' + printable(fits ? typed : typed.substring(0, LONGEST_ECHO) + "...") + '"';
  }

  /** The text with a question mark for each character but printable ASCII and a tab. */
  static String printable(String text) {
    StringBuilder printable = new StringBuilder();
    for (char c : text.toCharArray()) {
      printable.append(' ' <= c && c <= '~' ? c : c == '\t' ? ' ' : '?');
    }
    return printable.toString();
  }

  /** "1 move", "7 moves". */
  public static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** "B", "B and L", "B, L and E". */
  public static String list(List<String> items) {
    int last = items.size() - 1;
    if (last < 1) {
      return String.join("", items);
    }
    return String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  /** The cells down one column after another, in more than so many rows only if they must. */
  public static String columns(List<String> cells, int mostRows) {
    int width = cells.stream().mapToInt(String::length).max().orElse(0) + GAP_BETWEEN_COLUMNS;
    int across = (SCREEN_WIDTH + GAP_BETWEEN_COLUMNS) / width;
    int rows = Math.max(Math.min(cells.size(), mostRows), (cells.size() + across - 1) / across);
    StringBuilder text = new StringBuilder();
    for (int row = 0; row < rows; row++) {
      StringBuilder line = new StringBuilder();
      for (int i = row; i < cells.size(); i += rows) {
        line.append(alignLeft(cells.get(i), width));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }

  /** Breaks each line that is wider than the screen, after the last punctuation that fits. */
  public static String fit(String text) {
    String tooWide = "^(?=.{" + (SCREEN_WIDTH + 1) + "})";
    String clauses = "(.{0," + (SCREEN_WIDTH - 1) + "}[,:.]) ";
    return text.replaceAll("(?m)" + tooWide + clauses, "$1\n");
  }

  public static String lines(List<String> lines) {
    return lines.isEmpty() ? "" : String.join("\n", lines) + "\n";
  }

  public static String alignLeft(String text, int width) {
    return text + " ".repeat(Math.max(0, width - text.length()));
  }

  public static String alignRight(String text, int width) {
    return " ".repeat(Math.max(0, width - text.length())) + text;
  }
}
