package wordgame.lists;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import terminal.Text;
import wordgame.words.Lexicon;
import wordgame.words.Spelling;

/**
 * A player's own word list, and what had to be ignored to read it. Each line loses its {@link
 * Markup}, and the first lines show the {@link Layout}, which then picks the words out of them all.
 *
 * @param leftOut how many entries below the heading were no playable word, for their punctuation,
 *     digits or length
 * @param examples at most one line that gave a word, and one that gave none
 */
public record WordFile(
    Lexicon words, int leftOut, Column column, List<String> heading, List<Example> examples) {
  /** The layout is judged from this many lines. */
  private static final int SAMPLE = 2000;

  private static final Pattern GAP = Pattern.compile("[ \t,;:|/=]|\\d[.)]");
  private static final Pattern OPEN_QUOTE = Pattern.compile("[^\"]*[,;\t]\"[^\"]*+");

  /** The column that was read, counting from 1, and how many there were. */
  public record Column(int number, long of) {}

  /** A line that was more than a word, and the word taken from it, which is empty if none was. */
  public record Example(String line, String word) {}

  /** What to do with a table in which no column is clearly the words. */
  public enum WhenUnsure {
    REFUSE,
    /**
     * Takes the column with the most distinct words. Earlier releases did so, and the games that
     * they saved must still resume.
     */
    GUESS
  }

  /** Reads the whole file, or refuses it with a message that names it and the cause. */
  public static WordFile read(Path path, WhenUnsure whenUnsure) throws IOException {
    try {
      return of(TextFile.lines(path).iterator(), whenUnsure);
    } catch (IOException e) {
      throw new IOException(refusal(path.toString(), FileErrors.cause(e)), e);
    } catch (OutOfMemoryError e) {
      throw new IOException(refusal(path.toString(), "it needs more memory; raise java's -Xmx"), e);
    }
  }

  public static String refusal(String file, String cause) {
    return "cannot use the word list " + file + ": " + cause;
  }

  private static WordFile of(Iterator<String> lines, WhenUnsure whenUnsure) throws IOException {
    List<String> sample = new ArrayList<>();
    while (sample.size() < SAMPLE && lines.hasNext()) {
      sample.add(next(lines));
    }
    Layout layout = Layout.of(sample, whenUnsure);
    Tally tally = new Tally(layout);
    for (String line : sample.subList(layout.heading().end(), sample.size())) {
      tally.addLine(line);
    }
    while (lines.hasNext()) {
      tally.addLine(next(lines));
    }
    Lexicon words = new Lexicon(tally.playable.lines());
    if (words.size() == 0) {
      throw new IOException(
          "it has no playable word, of 1 to " + Lexicon.LONGEST_WORD + " letters");
    }
    Column column = new Column(layout.table().column() + 1, layout.columns());
    return new WordFile(words, tally.leftOut, column, layout.heading().lines(), tally.examples);
  }

  private static String next(Iterator<String> lines) throws IOException {
    String line = lines.next();
    if (line.chars().anyMatch(c -> c < ' ' && c != '\t')) {
      throw new IOException("it is binary, not text");
    }
    return line;
  }

  /** What the lines below the heading have given so far. */
  private static final class Tally {
    private final Layout layout;
    private final WordSet playable = new WordSet();
    private final List<Example> examples = new ArrayList<>();
    private int leftOut;

    Tally(Layout layout) {
      this.layout = layout;
    }

    void addLine(String line) throws IOException {
      String entry = Markup.strip(line);
      if (entry.contains("\"") && OPEN_QUOTE.matcher(entry).matches()) {
        throw new IOException("a quoted field runs past its line, at " + Text.quote(entry));
      }
      layout.cells(entry).forEach(cell -> addCell(cell, layout.isOneLine() ? cell : line));
    }

    private void addCell(String cell, String line) {
      String word = Spelling.fold(cell);
      if (Spelling.isLetters(word) && word.length() <= Lexicon.LONGEST_WORD) {
        playable.add(word);
        noteExample(line, word);
      } else {
        leftOut++;
        noteExample(line, "");
      }
    }

    private void noteExample(String line, String word) {
      boolean isFirst =
          examples.stream().noneMatch(seen -> seen.word().isEmpty() == word.isEmpty());
      if (isFirst && GAP.matcher(Text.tidy(line)).find()) {
        examples.add(new Example(Text.tidy(line), word));
      }
    }
  }
}
