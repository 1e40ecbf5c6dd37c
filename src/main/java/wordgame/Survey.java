package wordgame;

import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.regex.Pattern;
import terminal.Text;

/**
 * Judges the layout of a word list from all its lines, as one line alone cannot say whether "ice
 * box" is a word or a word and its definition. Where the lines disagree, it refuses to guess.
 */
final class Survey {
  /** What a line looks like. The first shape that fits is the one. */
  private enum Shape {
    WORD("[\\p{L}\\p{M}'\".-]++"),
    /** Numbering, bullets, JSON, HTML, a spelling checker's flags, or an unknown separator. */
    MARKUP("(\\d++[.)]?|[-*+\u2022])[ ,;\t].*|(?=..)[^ ,;\t]*[/|:=<>{}\\[\\]\\\\].*"),
    WORD_LAST("[^ ,;\t]++ ++[^,;\t]++[,;\t]W"),
    /** A quote that never closes, on a line too short to have been cut. */
    OPEN_QUOTE("[^\"]*[,;\t]\"[^\"]{0,200}+"),
    /** Three or more bare words, and none of those that give a definition away. */
    MANY_WORDS(
        "(?!\\p{Lu}++[ ,;\t].*\\p{Ll})(?!.*[ ,;\t](?i:an?|the|of|to|or|[nv]|noun|verb|adj\\w*)\\b)"
            + "(W( ++W){2,9}+( .*)?|W( *+[,;\t] *+W){2,9}+([,;\t].*)?)"),
    DELIMITED("[^ ,;\t]*+( *[,;\t]| [^ ,;\t]++[,;\t]\\S).*"),
    COUNTED("\\S++ ++\\d[^ ]*"),
    TWO_WORDS("(?!\\p{Lu}++ ++\\p{Ll})W ++W"),
    DEFINED("\\S++ .*");

    private final Pattern pattern;

    /** In a pattern, W stands for one bare word. */
    Shape(String pattern) {
      this.pattern = Pattern.compile(pattern.replace("W", "[\\p{L}\\p{M}'\"-]++"));
    }
  }

  private static final Pattern SEPARATOR = Pattern.compile("[ ,;\t]+");

  private final Map<Shape, Integer> counts = new EnumMap<>(Shape.class);
  private final Map<Shape, String> examples = new EnumMap<>(Shape.class);
  private int lines;

  /** Columns of words look like definitions, except that they read across in alphabetical order. */
  private boolean alphabetical = true;

  private String lastField = "";

  void add(String line) {
    Shape shape = shapeOf(line);
    counts.merge(shape, 1, Integer::sum);
    examples.putIfAbsent(shape, line);
    lines++;
    if (alphabetical) {
      for (String field : SEPARATOR.split(line)) {
        alphabetical &= lastField.compareToIgnoreCase(field) <= 0;
        lastField = field;
      }
    }
  }

  private static Shape shapeOf(String line) {
    for (Shape shape : Shape.values()) {
      if (shape.pattern.matcher(line).matches()) {
        return shape;
      }
    }
    return Shape.WORD; // Though not a playable one.
  }

  /** The layout that the lines agree on. */
  Layout verdict() throws IOException {
    int delimited = count(Shape.DELIMITED);
    int spaced = count(Shape.COUNTED) + count(Shape.DEFINED);
    int pairs = count(Shape.TWO_WORDS);
    int many = count(Shape.MANY_WORDS);
    refuseIf(
        isCommon(count(Shape.MARKUP)), "its lines do not start with a plain word", Shape.MARKUP);
    refuseIf(
        isCommon(many) && many > delimited + spaced, "it has many words a line", Shape.MANY_WORDS);
    refuseIf(isMost(count(Shape.WORD_LAST)), "its words are not the first field", Shape.WORD_LAST);
    Shape pair = delimited > pairs ? Shape.DELIMITED : Shape.TWO_WORDS;
    refuseIf(
        alphabetical && count(pair) > 2 && isMost(count(pair)), "it has columns of words", pair);
    if (isCommon(delimited) && delimited >= spaced) {
      refuseIf(count(Shape.OPEN_QUOTE) > 0, "a quoted field runs past its line", Shape.OPEN_QUOTE);
      return Layout.DELIMITED;
    }
    if (isCommon(spaced)) {
      Shape usual = count(Shape.COUNTED) > count(Shape.DEFINED) ? Shape.COUNTED : Shape.DEFINED;
      refuseIf(!isMost(spaced + pairs + many), "only some lines have a second field", usual);
      return usual == Shape.COUNTED ? Layout.COUNTED : Layout.DEFINED;
    }
    if (pairs > 1 && isMost(pairs)) {
      refuseIf(pairs + spaced < lines, "its lines may be one word or two", Shape.TWO_WORDS);
      return Layout.DEFINED;
    }
    return Layout.WHOLE_LINE;
  }

  private int count(Shape shape) {
    return counts.getOrDefault(shape, 0);
  }

  /** Too many lines to be slips: all of them, or several and over a quarter. */
  private boolean isCommon(int count) {
    return count > lines / 4 && (count > 1 || count == lines);
  }

  private boolean isMost(int count) {
    return count > lines / 2;
  }

  private void refuseIf(boolean condition, String cause, Shape shape) throws IOException {
    if (condition) {
      String example = Text.quote(examples.get(shape).replace('\t', ' '));
      throw new IOException(cause + ", as in " + example + "; put one word on each line");
    }
  }
}
