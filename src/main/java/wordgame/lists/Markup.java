package wordgame.lists;

import java.util.List;
import java.util.regex.Pattern;
import terminal.Text;

/**
 * Takes off what people put around the entries of a list, so that a plain table is left. The
 * patterns never go back over a run (++ and the look-behinds see to that), as a line can be huge.
 */
final class Markup {
  /** {@code | blue | a colour |} */
  private static final Pattern OUTER_BARS = Pattern.compile("^\\| *+|(?<! ) *+\\|$");

  /** From a # to the end of the line, even in a spreadsheet's quotes. */
  private static final Pattern COMMENT = Pattern.compile("(^\"?|[ ,;\t])#.*");

  /** The empty cells that end a spreadsheet's row. */
  private static final Pattern EMPTY_CELLS = Pattern.compile("(?<![ ,;\t])[ ,;\t]++$");

  /** The line on either side of a block of code in Markdown. */
  private static final Pattern FENCE = Pattern.compile("^```\\w*+$");

  /** {@code **blue**}, {@code _blue_} and {@code `blue`}, but no mark within a word. */
  private static final Pattern EMPHASIS =
      Pattern.compile("(?<![\\p{L}*_`])[*_`]++([^*_` ][^*_`]*+)[*_`]++(?!\\p{L})");

  /** A tab is only a gap where it is the last one. Otherwise it parts the cells of a table. */
  private static final String GAP = "( ++|\t(?!.*\t))";

  /** {@code -}, {@code [x]}, or a word processor's dot. */
  private static final String BULLET =
      "([-*+>\u2013\u2014]|\\[[ xX]])" + GAP + "|[\u00B7\u2022\u25AA\u25CF\u25E6]" + GAP + "?";

  /** {@code 1.}, {@code (1)} or {@code a)}. */
  private static final String NUMBER = "(\\(?\\d++|[a-zA-Z])[.)]" + GAP + "|\\d++[.)](?=\\p{L})";

  private static final String ITEM = BULLET + "|" + NUMBER;
  private static final String COUNT = "\\d++ ++";
  private static final Pattern ONE_ITEM = Pattern.compile(ITEM);
  private static final Pattern MARKERS = Pattern.compile("^(" + ITEM + "|" + COUNT + "){1,3}");

  private Markup() {}

  /** The entry on a line, which is empty if it has none. */
  static String strip(String line) {
    String entry = Text.tidy(line);
    if (entry.chars().allMatch(Character::isLetter)) {
      return entry; // Nearly every line of a big list, for which the patterns would be slow.
    }
    for (Pattern noise : List.of(OUTER_BARS, COMMENT, EMPTY_CELLS, FENCE)) {
      entry = noise.matcher(entry).replaceAll("");
    }
    entry = EMPHASIS.matcher(entry).replaceAll("$1");
    return MARKERS.matcher(entry).replaceFirst("");
  }

  /** Whether the line has a bullet or is numbered. */
  static boolean isListItem(String line) {
    return ONE_ITEM.matcher(Text.tidy(line)).lookingAt();
  }
}
