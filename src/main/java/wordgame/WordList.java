package wordgame;

import java.io.IOException;
import java.nio.file.Path;
import wordgame.words.Lexicon;
import wordgame.words.Spelling;
import wordgame.words.WordFile;

/** The words that may be played: those of up to seven letters, since a rack holds no more. */
public final class WordList {
  final Lexicon lexicon;

  private WordList(Lexicon lexicon) {
    this.lexicon = lexicon;
  }

  /** The list that comes with the game. */
  public static WordList builtIn() {
    return new WordList(Lexicon.builtIn());
  }

  /**
   * Reads a list as {@code --words} does. Later releases may judge unusual layouts better.
   *
   * @throws IOException if the file cannot be used, with a message that names it and the cause
   */
  public static WordList read(Path file) throws IOException {
    return new WordList(WordFile.read(file).words());
  }

  /** Whether the word is in the list, whatever its case, accents, spaces and outer quotes. */
  public boolean contains(String word) {
    return lexicon.contains(Spelling.fold(word));
  }

  /** The number of words. */
  public int size() {
    return lexicon.size();
  }
}
