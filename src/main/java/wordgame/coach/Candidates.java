package wordgame.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Rack;
import wordgame.words.Lexicon;
import wordgame.words.Vocabulary;

/**
 * The words that an {@link Endgame} may play, each with its price. The lexicon is searched once,
 * for all that the remaining tiles can make.
 *
 * @param words the cheapest first, and then the longest
 * @param waste the most that one of them loses on blanks
 * @param areComplete false if there were too many to hold
 */
record Candidates(List<Word> words, int waste, boolean areComplete) {
  private static final int MOST_WORDS = 30_000;

  /** Prices are in points, and small enough that saving a word is hardly worth any risk. */
  private static final double EVERYDAY_PRICE = 0.002;

  private static final double RESCUE_PRICE = 0.005;
  private static final double RARE_PRICE = 0.012;

  /** The coach keeps to words that are fit to suggest, but a proof must hold for all. */
  enum Scope {
    FIT_TO_SUGGEST,
    EVERY_WORD
  }

  /**
   * A word that may come up.
   *
   * @param leastCost its price, and what it is sure to lose on blanks
   * @param letters a bit for each of its letters
   */
  record Word(String text, double price, double leastCost, int letters) {
    /** A quick test, which rules out most of the words that a rack cannot make. */
    boolean lacksAtMost(int most, int lettersHeld) {
      return Integer.bitCount(letters & ~lettersHeld) <= most;
    }
  }

  static Candidates of(Lexicon lexicon, Position position, Scope scope, int waste) {
    Rack remaining = new Rack(position.rack().tiles() + position.unseen());
    List<Play> plays =
        new Position(remaining, "", position.played()).plays(lexicon, waste, MOST_WORDS);
    List<Word> words = new ArrayList<>();
    for (Play play : plays) {
      if (scope == Scope.EVERY_WORD || Vocabulary.isFitToSuggest(play.word())) {
        double price = price(play.word());
        words.add(new Word(play.word(), price, price + play.loss(), bits(play.word())));
      }
    }
    words.sort(
        Comparator.comparingDouble(Word::leastCost).thenComparing(word -> -word.text().length()));
    return new Candidates(words, waste, plays.size() < MOST_WORDS);
  }

  /** The least that it can cost to play so many tiles. */
  static double leastPrice(int tiles) {
    return EVERYDAY_PRICE * Math.ceil((double) tiles / Rack.FULL_SIZE);
  }

  private static double price(String word) {
    return switch (Vocabulary.kindOf(word)) {
      case EVERYDAY -> EVERYDAY_PRICE;
      case RESCUE -> RESCUE_PRICE;
      case RARE -> RARE_PRICE;
    };
  }

  /** A bit for each of the letters. */
  static int bits(String letters) {
    int bits = 0;
    for (int i = 0; i < letters.length(); i++) {
      bits |= 1 << (letters.charAt(i) - 'A');
    }
    return bits;
  }
}
