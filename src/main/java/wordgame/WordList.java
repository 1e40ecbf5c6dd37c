package wordgame;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The words that may be played: those of up to seven letters, since a rack holds no more. */
public final class WordList {
  /** Read when first needed, since a short game may never ask for it. */
  private static WordList everyday;

  /**
   * Upper-case lines, sorted. Searching the text where it lies leaves nothing to do at start-up.
   */
  private final String text;

  WordList(String text) {
    this.text = text;
  }

  /** The list that comes with the game. */
  public static WordList builtIn() {
    return resource("wordlist.txt");
  }

  /**
   * Reads a list as {@code --words} does. Later releases may judge unusual layouts better.
   *
   * @throws IOException if the file cannot be used, with a message that names it and the cause
   */
  public static WordList read(Path file) throws IOException {
    return WordFile.read(file).words();
  }

  /** The words of the built-in list that most people know. */
  static WordList everyday() {
    if (everyday == null) {
      everyday = resource("everyday.txt");
    }
    return everyday;
  }

  private static WordList resource(String name) {
    // Asking the class instead of its module would first search the whole JDK.
    try (InputStream in = WordList.class.getModule().getResourceAsStream("wordgame/" + name)) {
      if (in == null) {
        throw new IOException(name + " is not on the class path; build with mvn compile");
      }
      return new WordList(new String(in.readAllBytes(), ISO_8859_1));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether the word is in the list, whatever its case, accents, spaces and outer quotes. */
  public boolean contains(String word) {
    String line = Spelling.fold(word) + "\n";
    int from = 0;
    int to = text.length();
    for (int i = 0; i < line.length() && from < to; i++) {
      from = firstWith(line.charAt(i), i, from, to);
      to = firstWith(line.charAt(i) + 1, i, from, to);
    }
    return from < to;
  }

  /** The number of words. */
  public int size() {
    return Tiles.count(text, '\n');
  }

  /** Every word that the rack can make, in alphabetical order. */
  List<String> wordsFrom(Rack rack) {
    return wordsFrom(rack, Tiles.ALPHABET, Integer.MAX_VALUE);
  }

  /** The first few words that the rack can make, if a blank may only be one of certain letters. */
  List<String> wordsFrom(Rack rack, String blankLetters, int most) {
    Search search = new Search(rack, blankLetters, most);
    search.extend(0, 0, text.length());
    return search.found;
  }

  /**
   * Binary search among the lines from {@code from} to {@code to}, which agree before {@code
   * index}: where the first one starts that has at least this letter at that index.
   */
  private int firstWith(int letter, int index, int from, int to) {
    int low = from;
    int high = to;
    while (low < high && text.charAt(low + index) < letter) {
      int middle = text.lastIndexOf('\n', (low + high) / 2 - 1) + 1;
      if (text.charAt(middle + index) < letter) {
        low = text.indexOf('\n', middle) + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** Spells words tile by tile, and turns back as soon as no word starts that way. */
  private final class Search {
    private final List<String> found = new ArrayList<>();
    private final int[] inHand = new int[Tiles.BLANK + 1];
    private final String blankLetters;
    private final int most;

    Search(Rack rack, String blankLetters, int most) {
      for (char tile : rack.tiles().toCharArray()) {
        inHand[tile]++;
      }
      this.blankLetters = blankLetters;
      this.most = most;
    }

    /** Goes through the lines from {@code from} to {@code to}, whose first letters are spelled. */
    void extend(int spelled, int from, int to) {
      if (from < to && text.charAt(from + spelled) == '\n') {
        found.add(text.substring(from, from + spelled));
      }
      int next = from;
      for (char letter = 'A'; letter <= 'Z' && next < to && found.size() < most; letter++) {
        char tile = inHand[letter] > 0 ? letter : Tiles.BLANK;
        if (inHand[tile] > 0 && (tile == letter || blankLetters.indexOf(letter) >= 0)) {
          int start = firstWith(letter, spelled, next, to);
          next = firstWith(letter + 1, spelled, start, to);
          inHand[tile]--;
          extend(spelled + 1, start, next);
          inHand[tile]++;
        }
      }
    }
  }
}
