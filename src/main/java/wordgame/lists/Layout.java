package wordgame.lists;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terminal.Text;
import wordgame.lists.WordFile.WhenUnsure;

/**
 * How a list is laid out: a heading, and then either a table or one line of many words.
 *
 * @param columns how many the widest row of the table has
 */
record Layout(Heading heading, Table table, long columns, boolean isOneLine) {
  /** With fewer, a lone line is more likely a word and its meaning. */
  private static final int MANY_WORDS = 3;

  private static final Pattern BETWEEN_ITEMS = Pattern.compile("[,;|/\t\\[\\]]| - ");
  private static final Pattern NOT_LETTERS = Pattern.compile("\\P{L}+");
  private static final Pattern SPACE = Pattern.compile(" ");

  /** Judges a list by its first lines, or refuses it. */
  static Layout of(List<String> lines, WhenUnsure whenUnsure) throws IOException {
    List<String> entries = lines.stream().map(Markup::strip).toList();
    Optional<Table> found = Table.of(rows(entries));
    if (found.isEmpty() && whenUnsure == WhenUnsure.GUESS) {
      found = Optional.of(Table.bestGuess(rows(entries)));
    }
    Table table = found.orElse(Table.ONE_WORD_A_LINE);
    Heading heading = Heading.of(lines, entries, table);
    List<String> body = rows(entries.subList(heading.end(), entries.size()));
    if (body.size() == 1 && isManyWords(body.get(0), heading, table.separator())) {
      checkIsOnlyWords(body.get(0));
      return new Layout(heading, table, 1, true);
    }
    if (found.isEmpty() && !body.isEmpty()) {
      String line = Text.quote(body.get(body.size() / 2));
      throw new IOException(
          "it has columns, as in " + line + ", but none is mostly distinct words");
    }
    long columns = body.stream().mapToLong(table.separator()::countCells).max().orElse(1);
    return new Layout(heading, table, columns, false);
  }

  /** The parts of an entry below the heading that should each be a word. */
  Stream<String> cells(String entry) {
    if (!isRow(entry) || heading.isRepeatedBy(entry)) {
      return Stream.empty();
    }
    return isOneLine ? items(entry) : Stream.of(table.cell(entry));
  }

  private static List<String> rows(List<String> entries) {
    return entries.stream().filter(Layout::isRow).toList();
  }

  private static boolean isRow(String entry) {
    return !entry.isEmpty() && !Heading.isUnderline(entry);
  }

  /** A line with a cell under each name in the heading is a table's only row instead. */
  private static boolean isManyWords(String line, Heading heading, Separator separator) {
    int cells = separator.cells(line).size();
    boolean isTableRow =
        separator != Separator.SPACE
            && cells > 1
            && heading.lines().stream().anyMatch(names -> separator.cells(names).size() == cells);
    return !isTableRow && hasManyWords(NOT_LETTERS.splitAsStream(line));
  }

  /** There is no telling "Birds: hen, owl, emu" from a word and its meanings. */
  private static void checkIsOnlyWords(String line) throws IOException {
    if (line.contains(":") || !hasManyWords(items(line))) {
      throw new IOException(
          "its one line, " + Text.quote(line) + ", is more than words; put one word on each line");
    }
  }

  private static boolean hasManyWords(Stream<String> items) {
    return items.filter(Table::isWord).limit(MANY_WORDS).count() == MANY_WORDS;
  }

  /** Spaces part the words only where nothing else does, so "ice box, hen" is two. */
  private static Stream<String> items(String line) {
    Pattern gap = BETWEEN_ITEMS.matcher(line).find() ? BETWEEN_ITEMS : SPACE;
    return gap.splitAsStream(line).map(String::strip).filter(item -> !item.isEmpty());
  }
}
