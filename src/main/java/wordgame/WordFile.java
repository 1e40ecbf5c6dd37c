package wordgame;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import terminal.Text;
import wordgame.TextFile.LineHandler;

/** A player's own word list, read twice: once to judge its layout, and once for its words. */
final class WordFile {
  /** A comment, or the empty cells at the end of a spreadsheet row. */
  private static final Pattern NOISE =
      Pattern.compile("(^\"?|[ \t])#.*|(?<![ ,;\t])[ ,;\t]++($|#.*)");

  private final TextFile text;
  private final WordSet playable = new WordSet();
  private final WordList words;
  private final int heading;
  private final Layout layout;
  private int entries;
  private int leftOut;

  private WordFile(TextFile text) throws IOException {
    this.text = text;
    List<String> top = new ArrayList<>();
    text.forEachLine(Heading.REACH, line -> top.add(clean(line)));
    heading = Heading.length(top);
    Survey survey = new Survey();
    forEachEntry(survey::add);
    layout = survey.verdict();
    forEachEntry(this::keep);
    words = new WordList(playable.lines());
    if (words.size() == 0) {
      throw new IOException("it has no playable word, of 1 to " + Rack.FULL_SIZE + " letters");
    }
  }

  /** Reads the whole file, or refuses it with a message that names it and the cause. */
  static WordFile read(Path path) throws IOException {
    try {
      return new WordFile(TextFile.read(path));
    } catch (IOException e) {
      throw new IOException(refusal(path.toString(), FileErrors.cause(e)), e);
    } catch (OutOfMemoryError e) {
      throw new IOException(refusal(path.toString(), "it needs more memory; raise java's -Xmx"), e);
    }
  }

  static String refusal(String file, String cause) {
    return "cannot use the word list " + file + ": " + cause;
  }

  WordList words() {
    return words;
  }

  String summary() {
    int skipped = leftOut + heading;
    return Text.count(words.size(), "word")
        + " can be played; "
        + (skipped == 1 ? "1 entry was" : skipped + " entries were")
        + " left out"
        + (heading == 0 ? "." : ", counting the heading.")
        + (layout == Layout.WHOLE_LINE ? "" : " Each line's first field was read.");
  }

  private void forEachEntry(LineHandler handler) throws IOException {
    entries = 0;
    text.forEachLine(
        Integer.MAX_VALUE,
        line -> {
          String entry = clean(line);
          if (!entry.isEmpty() && ++entries > heading) {
            handler.accept(entry);
          }
        });
  }

  private static String clean(String line) {
    String tidy = Text.tidy(line);
    return tidy.chars().allMatch(Character::isLetter) ? tidy : NOISE.matcher(tidy).replaceAll("");
  }

  private void keep(String entry) {
    String word = Spelling.fold(layout.wordOn(entry));
    if (Tiles.areLetters(word) && word.length() <= Rack.FULL_SIZE) {
      playable.add(word);
    } else {
      leftOut++;
    }
  }
}
