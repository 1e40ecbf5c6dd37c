package wordgame.words;

import java.util.HashMap;
import java.util.Map;

/** How well people know each word, and which words the game never suggests. */
public final class Vocabulary {
  /** A rescue word is short, useful, and shown with its meaning. */
  public enum Kind {
    EVERYDAY,
    RESCUE,
    RARE
  }

  public static final Lexicon EVERYDAY = new Lexicon(Lexicon.resource("everyday.txt"));

  private static final Lexicon WITHHELD = new Lexicon(Lexicon.resource("withheld.txt"));
  private static final Map<String, String> MEANINGS = new HashMap<>();

  static {
    for (String line : Lexicon.resource("rescue.txt").split("\n")) {
      int colon = line.indexOf(": ");
      if (colon > 0 && !line.startsWith("#")) {
        MEANINGS.put(line.substring(0, colon), line.substring(colon + 2));
      }
    }
  }

  private Vocabulary() {}

  public static Kind kindOf(String word) {
    if (MEANINGS.containsKey(word)) {
      return Kind.RESCUE;
    }
    return EVERYDAY.contains(word) ? Kind.EVERYDAY : Kind.RARE;
  }

  public static String meaningOf(String rescueWord) {
    return MEANINGS.get(rescueWord);
  }

  /** Whether a hint or review may name the word. Slurs and crude terms it may not. */
  public static boolean isFitToSuggest(String word) {
    return !WITHHELD.contains(word);
  }
}
