package wordgame.lists;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What can part the cells of a list, in the order in which they are tried. */
enum Separator {
  TAB("\t"),
  SEMICOLON(";(?! )"),
  COMMA(",(?! )"),
  BAR("\\|"),
  /** {@code blue: a colour}, {@code blue - a colour}, {@code ice box (noun)}, {@code ice box 9} */
  PUNCTUATION("[,;:=/]| [-\u2013\u2014] |(?<! ) ++(?=[\\d(\\[])"),
  SPACE(" ++");

  static final int MOST_CELLS = 20;

  private final Pattern pattern;

  Separator(String regex) {
    pattern = Pattern.compile("\"[^\"]*+\"|(" + regex + ")");
  }

  /** A separator between quotes is part of its cell. */
  List<String> cells(String line) {
    List<String> cells = new ArrayList<>();
    int start = 0;
    Matcher next = pattern.matcher(line);
    while (cells.size() < MOST_CELLS && next.find()) {
      if (next.group(1) != null) {
        cells.add(line.substring(start, next.start()).strip());
        start = next.end();
      }
    }
    cells.add(line.substring(start).strip());
    return cells;
  }

  /** Unlike {@link #cells}, this goes to the end of the line. */
  long countCells(String line) {
    return 1 + pattern.matcher(line).results().filter(next -> next.group(1) != null).count();
  }

  boolean splits(String line) {
    return cells(line).size() > 1;
  }
}
