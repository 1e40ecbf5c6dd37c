package wordgame.lists;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import wordgame.words.Spelling;

/**
 * What stands above the words of a list: titles, and the names of columns.
 *
 * @param end the index of the first entry below them
 * @param repeatable the lines that are no entry lower down either, without their spaces
 */
record Heading(List<String> lines, int end, List<String> repeatable) {
  private static final int MOST_LINES = 10;

  /** Shares of the entries below a line. */
  private static final double FEW = 0.25;

  private static final double NEARLY_ALL = 0.75;
  private static final double MANY_EMPTY = 1.0 / 3;

  private static final Pattern UNDERLINE = Pattern.compile("[-=:| ]{3,}+");
  private static final Pattern DIGIT = Pattern.compile("\\d");
  private static final Pattern WORD = Pattern.compile("(?i)\\W*+(.* )?(words?|word ?list)\\W*");
  private static final Pattern SYNONYM = Pattern.compile("(?i)\\W*+(term|entry|lemma|name)\\W*");

  private enum Casing {
    LOWER,
    UPPER,
    MIXED;

    static Casing of(String text) {
      if (text.chars().noneMatch(Character::isUpperCase)) {
        return LOWER;
      }
      return text.chars().anyMatch(Character::isLowerCase) ? MIXED : UPPER;
    }
  }

  /**
   * Reads down to the first word. A bulleted or numbered line is never a heading.
   *
   * @param entries the lines of the sample, without their markup
   */
  static Heading of(List<String> sample, List<String> entries, Table table) {
    List<String> lines = new ArrayList<>();
    int end = 0;
    for (int i = 0; i < entries.size() && lines.size() < MOST_LINES; i++) {
      String entry = entries.get(i);
      Row row = new Row(entry, entries.subList(i + 1, entries.size()), table);
      // Below "word,count", the row "word,9" is an entry.
      boolean nameIsTaken = lines.stream().map(table::cell).anyMatch(row.cell()::equalsIgnoreCase);
      if (!nameIsTaken && !Markup.isListItem(sample.get(i)) && row.isHeading()) {
        lines.add(entry);
        end = i + 1;
      } else if (Spelling.isLetters(Spelling.fold(row.cell()))) {
        break;
      }
    }
    List<String> repeatable =
        lines.stream().filter(line -> !Table.isWord(line)).map(Heading::unspaced).toList();
    return new Heading(lines, end, repeatable);
  }

  /** Lists get pasted together, each with its heading. But one word is always an entry. */
  boolean isRepeatedBy(String entry) {
    return repeatable.contains(unspaced(entry)) && !Table.isWord(entry);
  }

  static boolean isUnderline(String entry) {
    return UNDERLINE.matcher(entry).matches();
  }

  private static String unspaced(String line) {
    return line.replace(" ", "");
  }

  /** An entry to be judged by those below it, of which some may be empty. */
  private record Row(String entry, List<String> below, Table table) {
    boolean isHeading() {
      if (entry.isEmpty() || below.stream().allMatch(String::isEmpty)) {
        return false;
      }
      return callsAColumnWord() || isUnderline(below.get(0)) || isTitle() || namesColumns();
    }

    String cell() {
      return table.cell(entry);
    }

    /** Between spaces, "word" in another cell is more likely part of a meaning. */
    private boolean callsAColumnWord() {
      return WORD.matcher(cell()).matches()
          || table.separator() != Separator.SPACE
              && table.separator().cells(entry).stream().anyMatch("word"::equalsIgnoreCase);
    }

    /** "My best": a phrase with a capital, which stands out from the words. */
    private boolean isTitle() {
      boolean phrase = (table.separator() == Separator.SPACE ? entry : cell()).contains(" ");
      return phrase && Casing.of(cell()) != Casing.LOWER && (isCasedApart() || isSpacedApart());
    }

    /** "English,French" above small letters, "animal,count" above numbers, or "term,meaning". */
    private boolean namesColumns() {
      List<String> cells = table.separator().cells(entry);
      if (cells.size() == 1 || !cells.stream().allMatch(Table::isWord)) {
        return false;
      }
      boolean capitalised =
          Casing.of(cell()) == Casing.MIXED && Casing.of(cells.get(1)) == Casing.MIXED;
      boolean aboveNumbers = Table.share(below, DIGIT.asPredicate()) > NEARLY_ALL;
      return (capitalised && isCasedApart()) || aboveNumbers || SYNONYM.matcher(cell()).matches();
    }

    private boolean isCasedApart() {
      Casing own = Casing.of(cell());
      return Table.share(below, other -> Casing.of(table.cell(other)) == own) < FEW;
    }

    /** An empty line follows, and the list is not double-spaced. */
    private boolean isSpacedApart() {
      boolean doubleSpaced = Collections.frequency(below, "") >= MANY_EMPTY * below.size();
      return below.get(0).isEmpty() && !doubleSpaced;
    }
  }
}
