package wordgame.lists;

import java.util.Arrays;
import java.util.Locale;
import wordgame.words.Lexicon;

/** Gathers words in eight bytes each, a tenth of what a set of strings would take. */
final class WordSet {
  /** A word padded with zeros is a number in base 36, and such numbers sort as the words do. */
  private static final int RADIX = 36;

  private long[] words = new long[1];
  private int size;

  /** Adds a word of 1 to 7 letters. */
  void add(String word) {
    if (size == words.length) {
      dropRepeats();
      words = Arrays.copyOf(words, Math.max(words.length, 2 * size));
    }
    words[size++] = Long.parseLong(word + "0".repeat(Lexicon.LONGEST_WORD - word.length()), RADIX);
  }

  /** The words in order, each once, on a line of its own. */
  String lines() {
    dropRepeats();
    StringBuilder lines = new StringBuilder();
    for (int i = 0; i < size; i++) {
      lines
          .append(Long.toString(words[i], RADIX).replace("0", "").toUpperCase(Locale.ROOT))
          .append('\n');
    }
    return lines.toString();
  }

  private void dropRepeats() {
    Arrays.sort(words, 0, size);
    int kept = 0;
    for (int i = 0; i < size; i++) {
      if (kept == 0 || words[i] != words[kept - 1]) {
        words[kept++] = words[i];
      }
    }
    size = kept;
  }
}
