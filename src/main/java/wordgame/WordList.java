package wordgame;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import wordgame.lists.WordFile;
import wordgame.lists.WordFile.WhenUnsure;
import wordgame.rules.Bag;
import wordgame.rules.Game;
import wordgame.words.Lexicon;
import wordgame.words.Spelling;

/** The words that may be played: those of up to seven letters, since a rack holds no more. */
public final class WordList {
  private static final int SAMPLE_DEALS = 1000;

  private final Lexicon lexicon;
  private final Optional<WordFile> file;

  private WordList(Lexicon lexicon, Optional<WordFile> file) {
    this.lexicon = lexicon;
    this.file = file;
  }

  /**
   * The list that comes with the game.
   *
   * @throws java.io.UncheckedIOException if it cannot be read, with a message that names the cause
   */
  public static WordList builtIn() {
    return new WordList(Lexicon.builtIn(), Optional.empty());
  }

  /**
   * Reads a list as {@code --words} does. Later releases may judge unusual layouts better.
   *
   * @throws IOException if the file cannot be used, with a message that names it and the cause
   */
  public static WordList read(Path file) throws IOException {
    return read(file, WhenUnsure.REFUSE);
  }

  static WordList read(Path file, WhenUnsure whenUnsure) throws IOException {
    WordFile contents = WordFile.read(file, whenUnsure);
    return new WordList(contents.words(), Optional.of(contents));
  }

  /** Whether the word is in the list, whatever its case, accents, spaces and outer quotes. */
  public boolean contains(String word) {
    return lexicon.contains(Spelling.fold(word));
  }

  /** The number of words. */
  public int size() {
    return lexicon.size();
  }

  /** The same words, in the form in which the coach searches them. */
  Lexicon lexicon() {
    return lexicon;
  }

  /** Whether most racks from a full bag make no word, which a list's size does not tell. */
  boolean makesAPoorGame() {
    long stuck =
        IntStream.range(0, SAMPLE_DEALS)
            .filter(seed -> Game.start(Bag.shuffled(seed)).draw().position().isStuck(lexicon))
            .count();
    return stuck > SAMPLE_DEALS / 2;
  }

  /** How a player's own list was read. */
  Optional<WordFile> file() {
    return file;
  }
}
