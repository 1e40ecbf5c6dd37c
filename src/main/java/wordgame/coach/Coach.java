package wordgame.coach;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wordgame.coach.Trouble.Weight;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Tiles;
import wordgame.rules.Turn;
import wordgame.words.Lexicon;
import wordgame.words.Vocabulary;

/**
 * Plays for every point, in few words that people know. It chooses from a {@link Position}, so it
 * cannot peek. While the bag is well filled it weighs each play's {@link Trouble}, and after that
 * it looks to the {@link Endgame}.
 */
public final class Coach {
  /** Bounds the work on a rack of many blanks. No rack from the usual bag comes near it. */
  private static final int MOST_PLAYS = 5000;

  /** Between equals, a person would take the points. */
  private static final double TIE_BREAK = 1e-6;

  private final Lexicon words;
  private final Map<Trouble, Weight> weights;

  public Coach(Lexicon words) {
    this(words, new EnumMap<>(Trouble.class));
    for (Trouble trouble : Trouble.values()) {
      weights.put(trouble, trouble.weight);
    }
  }

  Coach(Lexicon words, Map<Trouble, Weight> weights) {
    this.words = words;
    this.weights = weights;
  }

  /** The strongest play, or a draw if it has none to suggest. */
  public Turn move(Position position) {
    Optional<Play> play =
        Endgame.hasBegun(position) ? Endgame.bestPlay(words, position) : Optional.empty();
    if (play.isEmpty()) {
      play = leastTrouble(leastWasteful(words, position), position);
    }
    return play.isPresent() ? play.get() : new Turn.Draw(position.rack());
  }

  /** The final score of a game in which the coach takes this turn, and all that follow. */
  int scoreAfter(Turn turn, Game game) {
    return game.after(turn).playedOutBy(this::move).score();
  }

  /** The play with the least trouble among the everyday words. */
  Optional<Play> everydayMove(Position position) {
    return leastTrouble(leastWasteful(Vocabulary.EVERYDAY, position), position);
  }

  private Optional<Play> leastTrouble(List<Play> plays, Position position) {
    Optional<Play> best = Optional.empty();
    double least = Double.MAX_VALUE;
    for (Play play : plays) {
      double cost = -TIE_BREAK * play.points();
      for (Trouble trouble : weights.keySet()) {
        double weight = weights.get(trouble).with(position.unseen());
        cost += weight * trouble.amount(play, position.unseen());
      }
      if (cost < least) {
        best = Optional.of(play);
        least = cost;
      }
    }
    return best;
  }

  /** The plays from a list that lose the least on blanks, which is nearly always nothing. */
  List<Play> leastWasteful(Lexicon list, Position position) {
    List<Play> plays = new ArrayList<>();
    int mostLoss = position.rack().blanks() * Tiles.BEST_VALUE;
    for (int loss = 0; loss <= mostLoss && plays.isEmpty(); loss++) {
      for (Play play : position.plays(list, loss, MOST_PLAYS)) {
        if (maySuggest(play, words)) {
          plays.add(play);
        }
      }
    }
    return plays;
  }

  static boolean isEveryday(Play play) {
    return Vocabulary.EVERYDAY.contains(play.word());
  }

  /** An everyday word may be missing from a player's own list. */
  static boolean maySuggest(Play play, Lexicon words) {
    return words.contains(play.word()) && Vocabulary.isFitToSuggest(play.word());
  }
}
