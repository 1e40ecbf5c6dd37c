package wordgame.lists;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import terminal.Text;
import wordgame.lists.WordFile.Example;
import wordgame.lists.WordFile.NotPlain;
import wordgame.words.Lexicon;
import wordgame.words.Spelling;

/** What the lines below the heading have given so far: words, and entries that were left out. */
final class Tally {
  private static final int MOST_QUOTED = 3;

  private static final Pattern GAP = Pattern.compile("[ \t,;:|/=]|\\d[.)]");
  private static final Pattern OPEN_QUOTE = Pattern.compile("[^\"]*[,;\t]\"[^\"]*+");

  /** A folded word, with any stars before it, and any of *, †, • and {@code [1]} after it. */
  private static final Pattern FOOTNOTED =
      Pattern.compile("\\**+([A-Z]++)(?:[*\u2020\u2022]|\\[\\d++])*+");

  /** "BLUE a colour" folds to letters too, but its owner would not look for it among long words. */
  private static final Pattern SECOND_WORD = Pattern.compile("\\s\\p{L}");

  private final Layout layout;
  private final WordSet playable = new WordSet();
  private final Set<String> firstNotPlain = new LinkedHashSet<>();
  private int notPlain;
  private int tooLong;
  private Optional<Example> example = Optional.empty();

  Tally(Layout layout) {
    this.layout = layout;
  }

  void addLine(String line) throws IOException {
    String entry = Markup.strip(line);
    // Cutting off a comment can leave a quote open that the whole line closes.
    if (hasOpenQuote(entry) && hasOpenQuote(Text.tidy(line))) {
      throw new IOException("a quoted field runs past its line, at " + Text.quote(entry));
    }
    layout.cells(entry).forEach(cell -> addCell(cell, layout.isOneLine() ? cell : line));
  }

  Lexicon words() {
    return new Lexicon(playable.lines());
  }

  int tooLong() {
    return tooLong;
  }

  NotPlain notPlain() {
    return new NotPlain(notPlain, List.copyOf(firstNotPlain));
  }

  Optional<Example> example() {
    return example;
  }

  private static boolean hasOpenQuote(String text) {
    return text.contains("\"") && OPEN_QUOTE.matcher(text).matches();
  }

  private void addCell(String cell, String line) {
    String word = withoutFootnoteMarks(Spelling.fold(cell));
    boolean isLetters = Spelling.isLetters(word);
    if (isLetters && word.length() <= Lexicon.LONGEST_WORD) {
      addWord(word, line);
    } else if (isLetters && !SECOND_WORD.matcher(cell).find()) {
      tooLong++;
    } else {
      addNotPlain(Spelling.unquoted(cell), line);
    }
  }

  /** Done after the layout is judged, so that no saved game changes its column. */
  private static String withoutFootnoteMarks(String word) {
    if (Spelling.isLetters(word)) {
      return word; // Nearly every cell of a big list, which is spared the pattern.
    }
    Matcher footnoted = FOOTNOTED.matcher(word);
    return footnoted.matches() ? footnoted.group(1) : word;
  }

  private void addWord(String word, String line) {
    playable.add(word);
    if (example.isEmpty() && GAP.matcher(Text.tidy(line)).find()) {
      example = Optional.of(new Example(Text.tidy(line), word));
    }
  }

  private void addNotPlain(String entry, String line) {
    notPlain++;
    if (firstNotPlain.size() < MOST_QUOTED) {
      firstNotPlain.add(entry.isBlank() ? Text.tidy(line) : entry);
    }
  }
}
