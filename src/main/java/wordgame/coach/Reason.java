package wordgame.coach;

import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Tiles;
import wordgame.words.Lexicon;
import wordgame.words.Vocabulary;

/**
 * What decided the coach's choice against its rival, the highest-scoring everyday word.
 *
 * @param rival the choice itself, where it has no rival
 * @param tile the tile that the rival should not keep, for the causes that are about one
 * @param points the least that the rival loses, for {@link Cause#LOSES_POINTS}
 */
public record Reason(Cause cause, Play rival, char tile, int points) {
  /** What is wrong with the rival; or for the last three, why there is none. */
  public enum Cause {
    WASTES_A_BLANK,
    KEEPS_A_BLANK,
    KEEPS_AN_AWKWARD_TILE,
    KEEPS_A_DUPLICATE,
    RISKS_FEW_VOWELS,
    RISKS_FEW_CONSONANTS,
    DRAINS_THE_VOWELS,
    DRAINS_THE_CONSONANTS,
    SPENDS_THE_LAST_U,
    SPENDS_THE_LAST_I,
    SPENDS_A_SHORT_WORD,
    USES_FEWER_TILES,
    LOSES_POINTS,
    RISKS_A_WORSE_ENDING,
    NO_EVERYDAY_WORD_SCORES_MORE,
    NO_EVERYDAY_WORD,
    /** The search was cut short, or the truth would point to a word that is not fit to suggest. */
    UNSAID
  }

  public static Reason of(Coach coach, Position position, Play choice) {
    boolean everyday = Vocabulary.kindOf(choice.word()) == Vocabulary.Kind.EVERYDAY;
    Play rival = coach.topEveryday(position, true);
    if (rival == null || everyday && choice.points() == rival.points()) {
      Play top = coach.topEveryday(position, false);
      if (top == null) {
        return new Reason(Cause.NO_EVERYDAY_WORD, choice);
      }
      boolean isTop = everyday && choice.points() == top.points();
      return new Reason(isTop ? Cause.NO_EVERYDAY_WORD_SCORES_MORE : Cause.UNSAID, choice);
    }
    Reason ahead =
        Endgame.hasBegun(position) ? lookingAhead(coach.words, position, choice, rival) : null;
    if (ahead != null) {
      return ahead;
    }
    return rival.loss() > choice.loss()
        ? new Reason(Cause.WASTES_A_BLANK, rival)
        : weighing(coach, position, choice, rival);
  }

  private Reason(Cause cause, Play rival) {
    this(cause, rival, ' ', 0);
  }

  /** Null if the search proves nothing, as it was cut short. */
  private static Reason lookingAhead(Lexicon words, Position position, Play choice, Play rival) {
    Endgame endgame = new Endgame(words, position, true);
    double cost = endgame.cost(choice);
    if (rival.loss() > cost) {
      return new Reason(Cause.WASTES_A_BLANK, rival);
    }
    if (position.emptiesBag(rival)) {
      Endgame anyWords = new Endgame(words, position.lastRackAfter(rival), false);
      int loss = rival.loss() + (int) anyWords.leastCost();
      if (loss > cost && anyWords.isExact()) {
        return new Reason(Cause.LOSES_POINTS, rival, ' ', loss);
      }
    }
    boolean worse = !endgame.matches(rival, cost) && endgame.isExact();
    return worse ? new Reason(Cause.RISKS_A_WORSE_ENDING, rival) : null;
  }

  /** Takes the cause that weighs most against the rival, and the worst of its troubles. */
  private static Reason weighing(Coach coach, Position position, Play choice, Play rival) {
    double[] byCause = new double[Cause.values().length];
    double[] byTrouble = new double[Trouble.values().length];
    for (Trouble trouble : Trouble.values()) {
      double against = coach.cost(trouble, rival, position) - coach.cost(trouble, choice, position);
      byCause[trouble.cause.ordinal()] += against;
      byTrouble[trouble.ordinal()] = against;
    }
    Trouble worst = Trouble.RARE_WORD;
    for (Trouble trouble : Trouble.values()) {
      boolean worse =
          trouble.cause == worst.cause
              ? byTrouble[trouble.ordinal()] > byTrouble[worst.ordinal()]
              : byCause[trouble.cause.ordinal()] > Math.max(0, byCause[worst.cause.ordinal()]);
      worst = worse ? trouble : worst;
    }
    String more =
        Tiles.minus(worst.among(rival.left().tiles()), worst.among(choice.left().tiles()));
    return new Reason(worst.cause, rival, more.isEmpty() ? ' ' : more.charAt(0), 0);
  }
}
