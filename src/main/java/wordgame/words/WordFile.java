package wordgame.words;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import terminal.Text;

/** A player's own word list, and what had to be ignored to read it. */
public final class WordFile {
  /** The layout is judged from this many lines, and a heading is among the first few. */
  private static final int SAMPLE = 2000;

  private static final int LONGEST_HEADING = 10;

  /** A comment, or the empty cells at the end of a spreadsheet row. */
  private static final Pattern NOISE =
      Pattern.compile("(^\"?|[ \t])#.*|(?<![ ,;\t])[ ,;\t]++($|#.*)");

  private static final Pattern GAP = Pattern.compile("[ \t,;:|/=]|\\d[.)]");
  private static final Pattern OPEN_QUOTE = Pattern.compile("[^\"]*[,;\t]\"[^\"]*+");
  private static final Pattern MANY_WORDS = Pattern.compile("(\\P{L}*+\\p{L}++){3}.*");

  /** A line that was more than a word, and the word taken from it, which is empty if none was. */
  public record Example(String line, String word) {}

  private final List<String> heading = new ArrayList<>();
  private final List<Example> examples = new ArrayList<>();
  private final Table table;
  private final Lexicon words;
  private int leftOut;

  private WordFile(Iterator<String> lines) throws IOException {
    List<String> sample = new ArrayList<>();
    while (sample.size() < SAMPLE && lines.hasNext()) {
      sample.add(next(lines));
    }
    List<String> entries = sample.stream().map(WordFile::entry).toList();
    table = Table.of(entries.stream().filter(entry -> !entry.isEmpty()).toList());
    int start = skipHeading(entries);
    List<String> body = entries.stream().skip(start).filter(entry -> !entry.isEmpty()).toList();
    if (body.size() == 1 && MANY_WORDS.matcher(body.get(0)).matches()) {
      throw new IOException("it is one line of several words; put one word on each line");
    }
    WordSet playable = new WordSet();
    Iterator<String> first = sample.listIterator(start);
    while (first.hasNext() || lines.hasNext()) {
      take(first.hasNext() ? first.next() : next(lines), playable);
    }
    words = new Lexicon(playable.lines());
    if (words.size() == 0) {
      throw new IOException(
          "it has no playable word, of 1 to " + Lexicon.LONGEST_WORD + " letters");
    }
  }

  /** Reads the whole file, or refuses it with a message that names it and the cause. */
  public static WordFile read(Path path) throws IOException {
    try {
      return new WordFile(TextFile.lines(path).iterator());
    } catch (IOException e) {
      throw new IOException(refusal(path.toString(), FileErrors.cause(e)), e);
    } catch (OutOfMemoryError e) {
      throw new IOException(refusal(path.toString(), "it needs more memory; raise java's -Xmx"), e);
    }
  }

  public static String refusal(String file, String cause) {
    return "cannot use the word list " + file + ": " + cause;
  }

  public Lexicon words() {
    return words;
  }

  /** How many entries below the heading were no playable word. */
  public int leftOut() {
    return leftOut;
  }

  public List<String> heading() {
    return heading;
  }

  /** At most one line that gave a word, and one that gave none. */
  public List<Example> examples() {
    return examples;
  }

  /** Returns the index of the first line below the heading. */
  private int skipHeading(List<String> entries) {
    int start = 0;
    for (int i = 0; i + 1 < entries.size() && heading.size() < LONGEST_HEADING; i++) {
      String entry = entries.get(i);
      if (!entry.isEmpty() && table.isHeading(entry, entries.subList(i + 1, entries.size()))) {
        heading.add(entry);
        start = i + 1;
      } else if (Spelling.isLetters(Spelling.fold(table.cell(entry)))) {
        break;
      }
    }
    return start;
  }

  private void take(String line, WordSet playable) throws IOException {
    String entry = entry(line);
    if (entry.contains("\"") && OPEN_QUOTE.matcher(entry).matches()) {
      throw new IOException("a quoted field runs past its line, at " + Text.quote(entry));
    }
    String word = Spelling.fold(table.cell(entry));
    if (Spelling.isLetters(word) && word.length() <= Lexicon.LONGEST_WORD) {
      playable.add(word);
    } else {
      word = "";
      leftOut += entry.isEmpty() ? 0 : 1;
    }
    boolean gaveNone = word.isEmpty();
    if (examples.stream().noneMatch(seen -> seen.word().isEmpty() == gaveNone)
        && GAP.matcher(gaveNone ? entry : Text.tidy(line)).find()) {
      examples.add(new Example(Text.tidy(line), word));
    }
  }

  private static String next(Iterator<String> lines) throws IOException {
    String line = lines.next();
    if (line.chars().anyMatch(c -> c < ' ' && c != '\t')) {
      throw new IOException("it is binary, not text");
    }
    return line;
  }

  private static String entry(String line) {
    String tidy = Text.tidy(line);
    return tidy.chars().allMatch(Character::isLetter) ? tidy : NOISE.matcher(tidy).replaceAll("");
  }
}
