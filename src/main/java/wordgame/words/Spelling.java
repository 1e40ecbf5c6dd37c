package wordgame.words;

import java.text.Normalizer;
import java.util.Locale;
import terminal.Text;

/** The one way in which words are spelled, whether they are typed or come from a file. */
public final class Spelling {
  private static final String QUOTES = "\"'\u2018\u2019\u201C\u201D\u201E\u00AB\u00BB";

  private Spelling() {}

  /**
   * Upper case, without accents, spaces or quotes around it. Punctuation and digits stay, so that
   * "don't" never becomes a word.
   */
  public static String fold(String word) {
    String upper = word.toUpperCase(Locale.ROOT);
    if (isLetters(upper)) {
      return upper; // Nearly always; and loading the Unicode tables would slow start-up.
    }
    StringBuilder folded = new StringBuilder();
    for (char c : Normalizer.normalize(Text.tidy(upper), Normalizer.Form.NFD).toCharArray()) {
      if (!Character.isWhitespace(c) && Character.getType(c) != Character.NON_SPACING_MARK) {
        folded.append(plain(c));
      }
    }
    return unquoted(folded.toString());
  }

  /** Whether the text is one or more of A to Z. */
  public static boolean isLetters(String text) {
    for (char c : text.toCharArray()) {
      if (c < 'A' || c > 'Z') {
        return false;
      }
    }
    return !text.isEmpty();
  }

  /** The word without the pair of quotes around it, if it has one. */
  public static String unquoted(String word) {
    int last = word.length() - 1;
    boolean quoted = last > 0 && isQuote(word.charAt(0)) && isQuote(word.charAt(last));
    return quoted ? word.substring(1, last) : word;
  }

  /** Spells out the Latin letters that Unicode does not treat as a plain letter with an accent. */
  private static String plain(char letter) {
    return switch (letter) {
      case 'Æ' -> "AE";
      case 'Œ' -> "OE";
      case 'ẞ' -> "SS";
      case 'Ø' -> "O";
      case 'Ł' -> "L";
      case 'Đ' -> "D";
      default -> String.valueOf(letter);
    };
  }

  private static boolean isQuote(char c) {
    return QUOTES.indexOf(c) >= 0;
  }
}
