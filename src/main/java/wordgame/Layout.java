package wordgame;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where the word is on each line of a word list. */
enum Layout {
  /** {@code ice box}. Even here, a tab is taken to end the word. */
  WHOLE_LINE("[^\t]*"),
  /** {@code ice box,620}, or with a tab or a semicolon. */
  DELIMITED("\"[^\"]*\"(?= *[,;\t])|[^,;\t]*"),
  /** {@code ice box 620} */
  COUNTED(".*?(?= \\d|[,;\t]|$)"),
  /** {@code ICEBOX a cold cupboard} */
  DEFINED("\"[^\"]*\"(?= )|[^ ,;\t]*");

  private final Pattern firstField;

  Layout(String firstField) {
    this.firstField = Pattern.compile(firstField);
  }

  String wordOn(String line) {
    Matcher field = firstField.matcher(line);
    return field.lookingAt() ? field.group() : line;
  }
}
