package wordgame.coach;

import java.util.Comparator;
import java.util.Optional;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Tiles;
import wordgame.words.Lexicon;
import wordgame.words.Vocabulary;

/**
 * The longer everyday word that a player might prefer to a hint, and a fact against it. The fact
 * comes from comparing the two racks that they leave, and need not be what decided the coach.
 *
 * @param tiles those that the fact is about
 * @param loss the points that it is sure to lose, where the fact is about that
 */
public record Rival(Play play, Fact fact, String tiles, int loss) {
  /** The first that holds is the one given. */
  public enum Fact {
    /** The tiles are the letters that its blanks stand for. */
    WASTES_A_BLANK,
    /** The tiles are those that it keeps and the hint gets rid of, if none go the other way. */
    KEEPS_AN_AWKWARD_TILE,
    /** The tiles are its kept vowels: none or one, and fewer than the hint's. */
    KEEPS_FEW_VOWELS,
    /** The tiles are the bag, which is short of vowels. */
    USES_SCARCE_VOWELS,
    /** The tiles are the last rack that it leads to. */
    ENDS_WORSE
  }

  /** A full bag is 42% vowels. */
  private static final double SCARCE = 0.38;

  /** The longest, and of those the one that is hardest to fault. */
  private static final Comparator<Play> MOST_TEMPTING =
      Comparator.<Play>comparingInt(play -> play.word().length())
          .thenComparingInt(play -> -play.loss())
          .thenComparingInt(Play::points);

  /** Where the hint has a plan, both endings are known, so it is their whole losses that count. */
  static Optional<Rival> of(Lexicon words, Position position, Play hint, Optional<Hint.Plan> plan) {
    Optional<Play> found =
        position.plays(Vocabulary.EVERYDAY).stream()
            .filter(play -> play.word().length() > hint.word().length())
            .filter(play -> Coach.maySuggest(play, words))
            .max(MOST_TEMPTING);
    if (found.isEmpty()) {
      return Optional.empty();
    }
    Play longer = found.get();
    if (plan.isEmpty()) {
      return byRacks(longer, hint, position.unseen());
    }
    Position last = position.lastRackAfter(longer);
    int loss = longer.loss() + Endgame.provedLoss(words, last);
    if (loss <= plan.get().loss()) {
      return Optional.empty();
    }
    return loss == longer.loss()
        ? byRacks(longer, hint, position.unseen())
        : Optional.of(new Rival(longer, Fact.ENDS_WORSE, last.rack().tiles(), loss));
  }

  private static Optional<Rival> byRacks(Play longer, Play hint, String bag) {
    if (longer.loss() > hint.loss()) {
      return Optional.of(new Rival(longer, Fact.WASTES_A_BLANK, longer.blanksAs(), longer.loss()));
    }
    String awkward = Hint.shedButKeptBy(longer, hint);
    String keptOnlyByHint = Tiles.minus(hint.left().tiles(), longer.left().tiles());
    if (!awkward.isEmpty() && Tiles.among(keptOnlyByHint, Hint.AWKWARD).isEmpty()) {
      return Optional.of(new Rival(longer, Fact.KEEPS_AN_AWKWARD_TILE, awkward, 0));
    }
    String vowels = Tiles.among(longer.left().tiles(), Tiles.VOWELS);
    boolean keepsFewer = vowels.length() < Tiles.vowels(hint.left().tiles());
    if (keepsFewer && vowels.length() <= 1) {
      return Optional.of(new Rival(longer, Fact.KEEPS_FEW_VOWELS, vowels, 0));
    }
    if (keepsFewer && Tiles.vowels(bag) < SCARCE * bag.length()) {
      return Optional.of(new Rival(longer, Fact.USES_SCARCE_VOWELS, bag, 0));
    }
    return Optional.empty();
  }
}
