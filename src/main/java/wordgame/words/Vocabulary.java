package wordgame.words;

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

  /** Lines like "QAT: a shrub", below a comment. There are few enough to search as they are. */
  private static final String MEANINGS = Lexicon.resource("rescue.txt");

  private Vocabulary() {}

  public static Kind kindOf(String word) {
    if (EVERYDAY.contains(word)) {
      return Kind.EVERYDAY;
    }
    return MEANINGS.contains("\n" + word + ":") ? Kind.RESCUE : Kind.RARE;
  }

  public static String meaningOf(String rescueWord) {
    int start = MEANINGS.indexOf("\n" + rescueWord + ":");
    return MEANINGS.substring(MEANINGS.indexOf(' ', start) + 1, MEANINGS.indexOf('\n', start + 1));
  }

  /** Whether a hint or review may name the word. Slurs and crude terms it may not. */
  public static boolean isFitToSuggest(String word) {
    return !WITHHELD.contains(word);
  }
}
