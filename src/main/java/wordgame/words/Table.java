package wordgame.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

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
    boolean realTable = false;
    for (Separator separator : Separator.values()) {
      double share = share(lines, separator::splits);
      if (separator == Separator.SPACE ? share > MOST && !realTable : share > SOME) {
        found.add(separator);
      }
      realTable |= share > MOST && !separator.isInProse();
    }
    return found;
  }

  /** The column that the first row calls "word", if it is mostly words. They may repeat. */
  private static Optional<Table> named(Separator separator, List<String> lines) {
    String firstRow = lines.stream().filter(separator::splits).findFirst().orElseThrow();
    int column = separator.cells(firstRow).stream().map(Spelling::fold).toList().indexOf("WORD");
    if (column < 0 || separator.isInProse()) {
      return Optional.empty();
    }
    Table table = new Table(separator, column);
    boolean mostlyWords = share(lines, line -> isWord(table.cell(line))) > MOST;
    return mostlyWords ? Optional.of(table) : Optional.empty();
  }

  private static Optional<Table> distinct(Separator separator, List<String> lines) {
    for (int column = 0; column < Separator.MOST_CELLS; column++) {
      Table table = new Table(separator, column);
      long words = lines.stream().map(table::cell).filter(Table::isWord).distinct().count();
      if (words > MOST * lines.size()) {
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
}
