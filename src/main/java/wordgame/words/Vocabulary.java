package wordgame.words;

import java.io.IOError;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;

/** How well people know each word, and which words the game never suggests. */
public final class Vocabulary {
  /** A rescue word is one that the coach needs, and is shown with its meaning. */
  public enum Kind {
    EVERYDAY,
    RESCUE,
    RARE
  }

  public static final Lexicon EVERYDAY = new Lexicon(resource("everyday.txt"));

  private static final Lexicon WITHHELD = new Lexicon(resource("withheld.txt"));

  private static final Map<String, String> MEANINGS = meanings();

  private Vocabulary() {}

  public static Kind kindOf(String word) {
    if (EVERYDAY.contains(word)) {
      return Kind.EVERYDAY;
    }
    return MEANINGS.containsKey(word) ? Kind.RESCUE : Kind.RARE;
  }

  public static String meaningOf(String rescueWord) {
    return MEANINGS.get(rescueWord);
  }

  /** Whether the game may put the word before a person. Slurs and crude terms it may not. */
  public static boolean isFitToSuggest(String word) {
    return !WITHHELD.contains(word);
  }

  /** Reads lines like "QAT: a shrub". */
  private static Map<String, String> meanings() {
    Map<String, String> meanings = new HashMap<>();
    for (String line : resource("rescue.txt").split("\n")) {
      if (!line.startsWith("#")) {
        String[] parts = line.split(":", 2);
        meanings.put(parts[0], parts[1].strip());
      }
    }
    return meanings;
  }

  /** Fails with an error, since an exception would come out of a static initializer in disguise. */
  private static String resource(String name) {
    try {
      return Lexicon.resource(name);
    } catch (UncheckedIOException e) {
      throw new IOError(e);
    }
  }
}
