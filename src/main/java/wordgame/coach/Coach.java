package wordgame.coach;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import wordgame.coach.Trouble.Weight;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Tiles;
import wordgame.rules.Turn;
import wordgame.words.Lexicon;
import wordgame.words.Vocabulary;

/**
 * Plays for the perfect score, in words that people know. It is only ever given a {@link Position},
 * so it cannot peek. While the bag is well filled it weighs each play's {@link Trouble}, and after
 * that it looks to the {@link Endgame}.
 */
public final class Coach {
  /** Bounds the work on a rack of many blanks. No rack from the usual bag comes near it. */
  private static final int MOST_PLAYS = 5000;

  /** Between equals, a person would take the points. */
  private static final double TIE_BREAK = 1e-6;

  final Lexicon words;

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
    return move(position, Vocabulary.Kind.RARE);
  }

  /** The same, among words that are no rarer than this. */
  Turn move(Position position, Vocabulary.Kind rarest) {
    Play ahead =
        Endgame.hasBegun(position)
            ? new Endgame(words, position, true).best(rarest, topEveryday(position, true))
            : null;
    return ahead != null ? ahead : leastTrouble(position, rarest);
  }

  private Turn leastTrouble(Position position, Vocabulary.Kind rarest) {
    Turn best = new Turn.Draw(position.rack());
    double least = Double.MAX_VALUE;
    for (Play play : leastWasteful(position, rarest)) {
      double cost = -TIE_BREAK * play.points();
      for (Trouble trouble : weights.keySet()) {
        cost += cost(trouble, play, position);
      }
      if (cost < least) {
        best = play;
        least = cost;
      }
    }
    return best;
  }

  double cost(Trouble trouble, Play play, Position position) {
    return weights.get(trouble).with(position.unseen()) * trouble.amount(play, position.unseen());
  }

  /** The plays that lose the least on blanks, which is nearly always nothing. */
  List<Play> leastWasteful(Position position, Vocabulary.Kind rarest) {
    List<Play> plays = new ArrayList<>();
    int mostLoss = position.rack().blanks() * Tiles.BEST_VALUE;
    for (int loss = 0; loss <= mostLoss && plays.isEmpty(); loss++) {
      for (Play play : position.plays(words, loss, MOST_PLAYS)) {
        if (Vocabulary.isFitToSuggest(play.word())
            && Vocabulary.kindOf(play.word()).compareTo(rarest) <= 0) {
          plays.add(play);
        }
      }
    }
    return plays;
  }

  /** What a person would play: the highest-scoring everyday word, or null if there is none. */
  Play topEveryday(Position position, boolean onlyFit) {
    Play top = null;
    for (Play play : position.plays(Vocabulary.EVERYDAY)) {
      if ((top == null || play.points() > top.points())
          && words.contains(play.word())
          && (!onlyFit || Vocabulary.isFitToSuggest(play.word()))) {
        top = play;
      }
    }
    return top;
  }
}
