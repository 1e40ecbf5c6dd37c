package wordgame.words;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;

/**
 * A set of words, held as one text of sorted upper-case lines. Searching the text where it lies
 * leaves nothing to build at start-up.
 */
public final class Lexicon {
  /** No rack can make a longer word, so none is kept. */
  public static final int LONGEST_WORD = 7;

  public static final char BLANK = '_';

  private final String text;

  public Lexicon(String text) {
    this.text = text;
  }

  public static Lexicon builtIn() {
    return new Lexicon(resource("wordlist.txt"));
  }

  /** The text of a file from the data folder. */
  static String resource(String name) {
    // Asking the class instead of its module would first search the whole JDK.
    try (InputStream in = Lexicon.class.getModule().getResourceAsStream("wordgame/" + name)) {
      if (in == null) {
        throw new IOException(name + " is not on the class path; build with mvn compile");
      }
      return new String(in.readAllBytes(), ISO_8859_1);
    } catch (IOException e) {
      String cause =
          isInAJarThatJavaMisreads()
              ? "Java cannot read a jar under a folder whose name ends in \"!\"; move it"
              : e.getMessage();
      throw new UncheckedIOException(cause, e);
    }
  }

  /** The JDK takes the first "!/" in a path for the end of a jar's name: JDK-4523159. */
  private static boolean isInAJarThatJavaMisreads() {
    CodeSource source = Lexicon.class.getProtectionDomain().getCodeSource();
    if (source == null || source.getLocation() == null) {
      return false;
    }
    String path = source.getLocation().getPath();
    boolean isFolder = path.endsWith("/");
    return !isFolder && path.contains("!/");
  }

  public boolean contains(String word) {
    String line = word + "\n";
    int low = 0;
    int high = text.length();
    while (low < high) {
      int middle = lineAt((low + high) / 2);
      int same = 0;
      while (same < word.length() && text.charAt(middle + same) == line.charAt(same)) {
        same++;
      }
      if (text.charAt(middle + same) == line.charAt(same)) {
        return true;
      } else if (text.charAt(middle + same) < line.charAt(same)) {
        low = text.indexOf('\n', middle) + 1;
      } else {
        high = middle;
      }
    }
    return false;
  }

  public int size() {
    return text.length() - text.replace("\n", "").length();
  }

  /**
   * The first {@code most} words that the tiles can make, in alphabetical order. A blank has a
   * price for each letter, from A to Z, and a word may spend no more than the budget on blanks.
   */
  public List<String> wordsFrom(String tiles, int[] prices, int budget, int most) {
    Search search = new Search(tiles, prices, most);
    search.extend(0, 0, text.length(), budget);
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
      int middle = lineAt((low + high) / 2);
      if (text.charAt(middle + index) < letter) {
        low = text.indexOf('\n', middle) + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private int lineAt(int place) {
    return text.lastIndexOf('\n', place - 1) + 1;
  }

  /** Spells words tile by tile, and turns back as soon as no word starts that way. */
  private final class Search {
    private final List<String> found = new ArrayList<>();
    private final int[] inHand = new int[BLANK + 1];
    private final int[] prices;
    private final int most;

    Search(String tiles, int[] prices, int most) {
      for (char tile : tiles.toCharArray()) {
        inHand[tile]++;
      }
      this.prices = prices;
      this.most = most;
    }

    /** Goes through the lines from {@code from} to {@code to}, whose first letters are spelled. */
    void extend(int spelled, int from, int to, int budget) {
      if (from < to && text.charAt(from + spelled) == '\n') {
        found.add(text.substring(from, from + spelled));
      }
      int next = from;
      for (char letter = 'A'; letter <= 'Z' && next < to && found.size() < most; letter++) {
        char tile = inHand[letter] > 0 ? letter : BLANK;
        int price = tile == BLANK ? prices[letter - 'A'] : 0;
        if (inHand[tile] > 0 && price <= budget) {
          int start = firstWith(letter, spelled, next, to);
          next = firstWith(letter + 1, spelled, start, to);
          inHand[tile]--;
          extend(spelled + 1, start, next, budget - price);
          inHand[tile]++;
        }
      }
    }
  }
}
