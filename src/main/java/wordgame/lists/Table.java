package wordgame.lists;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import wordgame.words.Spelling;

/**
 * Where the words of a list are. A list is a table, and one separator holds for the whole file. The
 * words are in the column called "word", or else the first one that is mostly distinct words.
 */
record Table(Separator separator, int column) {
  /** Here a space is part of the word, and only a tab ends it. */
  static final Table ONE_WORD_A_LINE = new Table(Separator.TAB, 0);

  /** Shares of the lines. */
  private static final double SOME = 0.25;

  private static final double MOST = 0.5;

  /** The table that these lines make; none if they have columns, and no column will do. */
  static Optional<Table> of(List<String> lines) {
    List<Separator> separators = separatorsOf(lines);
    for (Separator separator : separators) {
      Optional<Table> table = named(separator, lines).or(() -> distinct(separator, lines));
      if (table.isPresent()) {
        return table;
      }
    }
    boolean hasColumns = separators.stream().anyMatch(any -> share(lines, any::splits) > MOST);
    return hasColumns ? Optional.empty() : Optional.of(ONE_WORD_A_LINE);
  }

  /** The column with the most distinct words, however few. */
  static Table bestGuess(List<String> lines) {
    Table best = ONE_WORD_A_LINE;
    long most = best.distinctWords(lines);
    for (Separator separator : Separator.values()) {
      for (int column = 0; column < Separator.MOST_CELLS; column++) {
        Table table = new Table(separator, column);
        long words = table.distinctWords(lines);
        if (words > most) {
          best = table;
          most = words;
        }
      }
    }
    return best;
  }

  /** The cell that should hold the word. A line with only one cell is taken whole. */
  String cell(String line) {
    List<String> cells = separator.cells(line);
    if (cells.size() == 1) {
      return line;
    }
    return column < cells.size() ? cells.get(column) : "";
  }

  /** Whether a cell looks like one word, even if it is one that cannot be played. */
  static boolean isWord(String cell) {
    return !cell.contains(" ") && Spelling.isLetters(Spelling.fold(cell.replaceAll("['.-]", "")));
  }

  /** The share of the lines, from 0 to 1, that pass a test. Empty ones do not count. */
  static double share(List<String> lines, Predicate<String> test) {
    List<String> entries = lines.stream().filter(line -> !line.isEmpty()).toList();
    return (double) entries.stream().filter(test).count() / entries.size();
  }

  /** Spaces are tried only where there is no real table, or they would cut up its meanings. */
  private static List<Separator> separatorsOf(List<String> lines) {
    List<Separator> found = new ArrayList<>();
    for (Separator separator : Separator.values()) {
      if (separator != Separator.SPACE && share(lines, separator::splits) > SOME) {
        found.add(separator);
      }
    }
    boolean realTable = found.stream().anyMatch(separator -> makesRealTable(separator, lines));
    if (!realTable && share(lines, Separator.SPACE::splits) > MOST) {
      found.add(Separator.SPACE);
    }
    return found;
  }

  /** Running text has punctuation too, so that counts only after a single word. */
  private static boolean makesRealTable(Separator separator, List<String> lines) {
    return share(lines, separator::splits) > MOST
        && (separator != Separator.PUNCTUATION || new Table(separator, 0).isMostlyWords(lines));
  }

  /** The column that the first row calls "word", if it is mostly words. They may repeat. */
  private static Optional<Table> named(Separator separator, List<String> lines) {
    String firstRow = lines.stream().filter(separator::splits).findFirst().orElseThrow();
    int column = separator.cells(firstRow).stream().map(Spelling::fold).toList().indexOf("WORD");
    Table table = new Table(separator, column);
    boolean found = column >= 0 && separator != Separator.SPACE && table.isMostlyWords(lines);
    return found ? Optional.of(table) : Optional.empty();
  }

  private static Optional<Table> distinct(Separator separator, List<String> lines) {
    for (int column = 0; column < Separator.MOST_CELLS; column++) {
      Table table = new Table(separator, column);
      if (table.distinctWords(lines) > MOST * lines.size()) {
        return Optional.of(table);
      }
      // Meanings are full of punctuation, so there only numbers may come before the words.
      if (separator == Separator.PUNCTUATION
          && share(lines, line -> table.cell(line).chars().anyMatch(Character::isLetter)) > MOST) {
        break;
      }
    }
    return Optional.empty();
  }

  private boolean isMostlyWords(List<String> lines) {
    return share(lines, line -> isWord(cell(line))) > MOST;
  }

  private long distinctWords(List<String> lines) {
    return lines.stream().map(this::cell).filter(Table::isWord).distinct().count();
  }
}
