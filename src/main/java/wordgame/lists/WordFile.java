package wordgame.lists;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import wordgame.words.Lexicon;

/**
 * A player's own word list, and what had to be ignored to read it. Each line loses its {@link
 * Markup}, and the first lines show the {@link Layout}, which then picks the words out of them all.
 *
 * @param tooLong how many entries below the heading were plain words that no rack could hold
 * @param example the first line that gave a word, and has a gap or a number like "1." in it
 */
public record WordFile(
    Lexicon words,
    int tooLong,
    NotPlain notPlain,
    Column column,
    List<String> heading,
    Optional<Example> example) {
  /** The layout is judged from this many lines. */
  private static final int SAMPLE = 2000;

  /** How many entries were no plain word, like "x-ray" or "mp3", and the first few of them. */
  public record NotPlain(int count, List<String> first) {}

  /** The column that was read, counting from 1, and how many there were. */
  public record Column(int number, long of) {}

  /** A line, and the word taken from it. */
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

  /** How many entries below the heading gave no word. */
  public int leftOut() {
    return tooLong + notPlain.count();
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
    Lexicon words = tally.words();
    if (words.size() == 0) {
      throw new IOException(
          "it has no playable word, of 1 to " + Lexicon.LONGEST_WORD + " letters");
    }
    Column column = new Column(layout.table().column() + 1, layout.columns());
    return new WordFile(
        words,
        tally.tooLong(),
        tally.notPlain(),
        column,
        layout.heading().lines(),
        tally.example());
  }

  private static String next(Iterator<String> lines) throws IOException {
    String line = lines.next();
    if (line.chars().anyMatch(c -> c < ' ' && c != '\t')) {
      throw new IOException("it is binary, not text");
    }
    return line;
  }
}
