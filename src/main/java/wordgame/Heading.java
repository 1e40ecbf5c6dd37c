package wordgame;

import java.util.List;
import java.util.regex.Pattern;

/** Finds the title and the column names at the top of a word list, so they do not become words. */
final class Heading {
  /** How many lines to look at. */
  static final int REACH = 50;

  /** {@code Club word list (2026)}, {@code My words} */
  private static final Pattern TITLE =
      Pattern.compile(
          "(?i)[^,;\t]*\\b(word list|\\d words)\\b.*"
              + "|([^ ,;\t]+ ){1,3}(words|list|dictionary|vocabulary)\\W*");

  /** {@code Club night}, {@code Words} */
  private static final Pattern TITLE_IF_SET_APART =
      Pattern.compile("\\p{Lu}\\p{Ll}+ .*|(?i)words?");

  private static final Pattern UNDERLINE = Pattern.compile("[-=]{3,}");

  /** {@code word,meaning}, {@code Name,Count} */
  private static final Pattern COLUMN_NAMES =
      Pattern.compile("(?i)\"?(words?|term|entry|lemma|name)\"?[ ,;\t]+\"?[a-z_]+\"?([,;\t].*)?");

  private Heading() {}

  /** How many of these lines, not counting blank ones, come before the first word. */
  static int length(List<String> top) {
    int length = 0;
    for (int i = 0; i < top.size(); i++) {
      if (!top.get(i).isEmpty()) {
        if (!isHeading(top, i)) {
          break;
        }
        length++;
      }
    }
    return length;
  }

  private static boolean isHeading(List<String> top, int index) {
    String line = top.get(index);
    String next = index + 1 < top.size() ? top.get(index + 1) : "";
    return TITLE.matcher(line).matches()
        || TITLE_IF_SET_APART.matcher(line).matches() && next.isEmpty() && isSingleSpaced(top)
        || UNDERLINE.matcher(line).matches()
        || UNDERLINE.matcher(next).matches()
        || COLUMN_NAMES.matcher(line).matches();
  }

  private static boolean isSingleSpaced(List<String> lines) {
    for (int i = 1; i < lines.size(); i++) {
      if (!lines.get(i - 1).isEmpty() && !lines.get(i).isEmpty()) {
        return true;
      }
    }
    return false;
  }
}
