package wordgame.words;

import java.util.regex.Pattern;
import terminal.Text;

/** Takes off what people put around the entries of a list, so that a plain table is left. */
final class Markup {
  /** {@code | blue | a colour |} */
  private static final Pattern OUTER_BARS = Pattern.compile("^\\| *+|(?<! ) *+\\|$");

  /** A comment, Markdown's fence around code, or the empty cells that end a spreadsheet row. */
  private static final Pattern NOISE =
      Pattern.compile("(^\"?|[ \t])#.*|^```\\w*+$|(?<![ ,;\t])[ ,;\t]++($|#.*)");

  /** {@code **blue**}, {@code _blue_} and {@code `blue`}, but no mark within a word. */
  private static final Pattern EMPHASIS =
      Pattern.compile("(?<![\\p{L}*_`])[*_`]++([^*_` ][^*_`]*+)[*_`]++(?!\\p{L})");

  /** A tab is only a gap where it is the last one. Otherwise it parts the cells of a table. */
  private static final String GAP = "( ++|\t(?!.*\t))";

  /** {@code -}, {@code [x]}, or a word processor's dot. */
  private static final String BULLET =
      "([-*+>\u2013\u2014]|\\[[ xX]])" + GAP + "|[\u00B7\u2022\u25AA\u25CF\u25E6]" + GAP + "?";

  /** {@code 1.}, {@code (1)}, {@code a)}, or a count that comes before its word. */
  private static final String NUMBER =
      "(\\(?\\d++[.)]?|[a-zA-Z][.)])" + GAP + "|\\d++[.)](?=\\p{L})";

  private static final Pattern MARKERS = Pattern.compile("^(" + BULLET + "|" + NUMBER + "){1,3}");

  private Markup() {}

  /** The entry on a line, which is empty if it has none. */
  static String strip(String line) {
    String entry = Text.tidy(line);
    if (entry.chars().allMatch(Character::isLetter)) {
      return entry; // Nearly every line of a big list, for which the patterns would be slow.
    }
    entry = OUTER_BARS.matcher(entry).replaceAll("");
    entry = NOISE.matcher(entry).replaceAll("");
    entry = EMPHASIS.matcher(entry).replaceAll("$1");
    return MARKERS.matcher(entry).replaceFirst("");
  }
}
