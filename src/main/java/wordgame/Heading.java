package wordgame;

import java.util.List;
import java.util.regex.Pattern;

/** Finds the title and the column names at the top of a word list, so they do not become words. */
final class Heading {
  /** How many lines to look at. */
  static final int REACH = 50;

  private static final Pattern TITLE =
      Pattern.compile(
          "(?i)[^,;\t]*\\b(word list|\\d words)\\b.*"
              + "|([^ ,;\t]+ ){1,3}(words|list|dictionary|vocabulary)\\W*");
  private static final Pattern COLUMN_NAMES =
      Pattern.compile("(?i)\"?(words?|term|entry|lemma)\"?[ ,;\t]+\"?[a-z_]+\"?([,;\t].*)?");
  private static final Pattern TITLE_IF_SET_APART =
      Pattern.compile("\\p{Lu}\\p{Ll}+ .*|(?i)words?");

  private Heading() {}

  /** How many of these lines, not counting blank ones, come before the first word. */
  static int length(List<String> top) {
    int length = 0;
    for (int i = 0; i < top.size(); i++) {
      String line = top.get(i);
      if (TITLE.matcher(line).matches()
          || COLUMN_NAMES.matcher(line).matches()
          || TITLE_IF_SET_APART.matcher(line).matches() && isSetApart(top, i)) {
        length++;
      } else if (!line.isEmpty()) {
        break;
      }
    }
    return length;
  }

  /** Whether a gap follows the line, in a file that does not put one after every line. */
  private static boolean isSetApart(List<String> top, int line) {
    for (int i = line + 2; i < top.size(); i++) {
      if (!top.get(i - 1).isEmpty() && !top.get(i).isEmpty()) {
        return top.get(line + 1).isEmpty();
      }
    }
    return false;
  }
}
