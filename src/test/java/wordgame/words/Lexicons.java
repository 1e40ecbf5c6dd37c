package wordgame.words;

import java.util.List;

/** Lets tests in other packages make a small lexicon. */
public final class Lexicons {
  private Lexicons() {}

  public static Lexicon of(String... words) {
    WordSet set = new WordSet();
    List.of(words).forEach(set::add);
    return new Lexicon(set.lines());
  }
}
