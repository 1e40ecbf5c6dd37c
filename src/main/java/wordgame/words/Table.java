package wordgame.words;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where the words of a list are. A list is a table, and one separator holds for the whole file. The
 * words are the first column whose cells are mostly distinct words. A first line is a heading if it
 * is unlike the rest, or calls that column "word".
 */
record Table(Separator separator, int column) {
  private static final int MOST_COLUMNS = 20;
  private static final Pattern DIGIT = Pattern.compile("\\d");
  private static final String UNDERLINE = "[-=]{3,}";
  private static final String NAMES = "(?i)\\W*(.* )?(words?|word ?list)\\W*";
  private static final String OTHER_NAMES = "(?i)\\W*(term|entry|lemma|name)\\W*";

  /** In the order in which they are tried. */
  enum Separator {
    TAB("\t", 0.25, MOST_COLUMNS),
    SEMICOLON(";(?! )", 0.25, MOST_COLUMNS),
    COMMA(",(?! )", 0.25, MOST_COLUMNS),
    BAR("\\|", 0.25, MOST_COLUMNS),
    /** {@code blue: a colour}. Definitions have these too, so only the first column counts. */
    PUNCTUATION("[,;:=/]| [-\u2013\u2014] ", 0.25, 1),
    /** {@code 1. ice box}, {@code - ice box}, {@code ice box 9}, {@code ice box (noun)} */
    BESIDE_A_NUMBER("(?<=\\d|^[-*+\u2022])([.),:] *+| ++)|(?<! ) ++(?=[\\d(\\[])", 0.25, 2),
    SPACE(" ++", 0.5, MOST_COLUMNS),
    /** One word a line, where spaces are part of the word and only a tab ends it. */
    NONE("\t", 0, 1);

    private final Pattern pattern;
    private final double leastShareOfLines;
    private final int columns;

    Separator(String regex, double leastShareOfLines, int columns) {
      this.pattern = Pattern.compile("\"[^\"]*+\"|(" + regex + ")");
      this.leastShareOfLines = leastShareOfLines;
      this.columns = columns;
    }

    /** A separator between quotes is part of its cell. */
    List<String> cells(String line) {
      List<String> cells = new ArrayList<>();
      int start = 0;
      for (Matcher next = pattern.matcher(line); cells.size() < MOST_COLUMNS && next.find(); ) {
        if (next.group(1) != null) {
          cells.add(line.substring(start, next.start()).strip());
          start = next.end();
        }
      }
      cells.add(line.substring(start).strip());
      return cells;
    }
  }

  /** Starts from a column called "word". If none is mostly distinct words, the best will do. */
  static Table of(List<String> lines) {
    Table best = new Table(Separator.NONE, 0);
    long most = best.distinctWords(lines);
    for (Separator separator : Separator.values()) {
      if (share(lines, line -> separator.cells(line).size() > 1) > separator.leastShareOfLines) {
        List<String> top = separator.cells(lines.get(0).toLowerCase(Locale.ROOT).replace("\"", ""));
        int named = separator == Separator.SPACE ? 0 : Math.max(0, top.indexOf("word"));
        for (int column = named; column < separator.columns; column++) {
          Table table = new Table(separator, column);
          long words = table.distinctWords(lines);
          if (words > lines.size() / 2) {
            return table;
          }
          best = words > most ? table : best;
          most = Math.max(most, words);
        }
      }
    }
    return best;
  }

  /** The cell that should hold the word. A line with only one cell is taken whole. */
  String cell(String line) {
    List<String> cells = separator.cells(line);
    return cells.size() == 1 ? line : column < cells.size() ? cells.get(column) : "";
  }

  /** Judges a line by those that follow it, of which some may be empty. */
  boolean isHeading(String line, List<String> rest) {
    String cell = cell(line);
    List<String> cells = separator.cells(line);
    boolean otherCase = share(rest, other -> casing(cell(other)).equals(casing(cell))) < 0.25;
    boolean setApart = rest.get(0).isEmpty() && Collections.frequency(rest, "") * 3 < rest.size();
    boolean phrase = (separator == Separator.SPACE ? line : cell).contains(" ");
    boolean title = phrase && casing(cell).contains("A") && (otherCase || setApart);
    boolean columnNames =
        cells.size() > 1
            && cells.stream().allMatch(Table::isWord)
            && (otherCase && casing(cells.get(1)).equals("Aa") && casing(cell).equals("Aa")
                || share(rest, DIGIT.asPredicate()) > 0.75
                || cell.matches(OTHER_NAMES));
    boolean named = cell.matches(NAMES) && !DIGIT.matcher(line).find();
    return title || columnNames || named || rest.get(0).matches(UNDERLINE);
  }

  private long distinctWords(List<String> lines) {
    return lines.stream().map(this::cell).filter(Table::isWord).distinct().count();
  }

  private static boolean isWord(String cell) {
    return !cell.contains(" ") && Spelling.isLetters(Spelling.fold(cell.replaceAll("['.-]", "")));
  }

  /** "A" for capitals, "a" for small letters, or both. */
  private static String casing(String text) {
    return (text.chars().anyMatch(Character::isUpperCase) ? "A" : "")
        + (text.chars().anyMatch(Character::isLowerCase) ? "a" : "");
  }

  private static double share(List<String> lines, Predicate<String> test) {
    List<String> entries = lines.stream().filter(line -> !line.isEmpty()).toList();
    return (double) entries.stream().filter(test).count() / entries.size();
  }
}
