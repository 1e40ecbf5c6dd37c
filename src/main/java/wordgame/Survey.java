package wordgame;

import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import java.util.regex.Pattern;
import terminal.Text;

/**
 * Judges the layout of a word list from all its lines, as one line alone cannot say whether "ice
 * box" is a word or a word and its definition. Where the lines disagree, it refuses to guess.
 */
final class Survey {
  private static final Pattern GAP = Pattern.compile(Shape.GAP + "+");

  /** With no more words to spare than this, an order or a single line proves nothing. */
  private static final int CHANCE = 2;

  private final Map<Shape, Integer> counts = new EnumMap<>(Shape.class);
  private final Map<Shape, String> examples = new EnumMap<>(Shape.class);
  private int lines;

  /** Columns of words look like definitions, except that they read across in alphabetical order. */
  private boolean alphabetical = true;

  private String lastField = "";
  private int laterFields;

  void add(String line) {
    Shape shape = Shape.of(line);
    counts.merge(shape, 1, Integer::sum);
    examples.putIfAbsent(shape, line);
    lines++;
    if (alphabetical) {
      String[] fields = GAP.split(line);
      laterFields += fields.length - 1;
      for (String field : fields) {
        alphabetical &= lastField.compareToIgnoreCase(field) <= 0;
        lastField = field;
      }
    }
  }

  /** The layout that the lines agree on. */
  Layout verdict() throws IOException {
    int delimited = count(Shape.DELIMITED);
    int spaced = count(Shape.COUNTED) + count(Shape.DEFINED);
    int pairs = count(Shape.TWO_WORDS);
    int many = count(Shape.MANY_WORDS);
    boolean readsAcross = laterFields > CHANCE && (alphabetical || lines == 1);
    if (isCommon(count(Shape.MARKUP))) {
      throw refusal("its lines do not start with a plain word", Shape.MARKUP);
    }
    if (isMost(count(Shape.WORD_LAST))) {
      throw refusal("its words are not the first field", Shape.WORD_LAST);
    }
    if (isCommon(many) && many > delimited + spaced || readsAcross && !isMost(count(Shape.WORD))) {
      throw refusal("it has several words a line", commonest());
    }
    if (isCommon(delimited) && delimited >= spaced) {
      if (count(Shape.OPEN_QUOTE) > 0) {
        throw refusal("a quoted field runs past its line", Shape.OPEN_QUOTE);
      }
      return Layout.DELIMITED;
    }
    if (isCommon(spaced)) {
      Shape usual = count(Shape.COUNTED) > count(Shape.DEFINED) ? Shape.COUNTED : Shape.DEFINED;
      if (!isMost(spaced + pairs + many)) {
        throw refusal("only some lines have a second field", usual);
      }
      return usual == Shape.COUNTED ? Layout.COUNTED : Layout.DEFINED;
    }
    if (pairs > 1 && isMost(pairs)) {
      if (pairs + spaced < lines) {
        throw refusal("its lines may be one word or two", Shape.TWO_WORDS);
      }
      return Layout.DEFINED;
    }
    return Layout.WHOLE_LINE;
  }

  private int count(Shape shape) {
    return counts.getOrDefault(shape, 0);
  }

  private Shape commonest() {
    return Collections.max(counts.keySet(), Comparator.comparing(this::count));
  }

  /** Too many lines to be slips: all of them, or several and over a quarter. */
  private boolean isCommon(int count) {
    return count > lines / 4 && (count > 1 || count == lines);
  }

  private boolean isMost(int count) {
    return count > lines / 2;
  }

  private IOException refusal(String cause, Shape shape) {
    String example = Text.quote(examples.get(shape).replace('\t', ' '));
    return new IOException(cause + ", as in " + example + "; put one word on each line");
  }
}
