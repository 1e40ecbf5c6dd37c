package wordgame.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Turn;
import wordgame.words.Lexicon;

/**
 * Points that went at one moment of a game.
 *
 * @param stuck whether the rack made no new word
 * @param better a play that would have helped
 */
public record Loss(int points, Kind kind, Moment moment, boolean stuck, Optional<Play> better) {
  /** How they went. */
  public enum Kind {
    /** Before the player had any choice. */
    UNAVOIDABLE,
    WASTED_BLANK,
    THROWN_AWAY,
    /** The game ended with these on the last rack. */
    LEFT_OVER,
    /** The player stopped with tiles in the bag, or may yet go on. */
    NOT_REACHED
  }

  /** Every point between the score and the ceiling, in the order in which they went. */
  static List<Loss> allIn(Game game, List<Moment> history, Lexicon words) {
    List<Loss> losses = new ArrayList<>();
    boolean hadNoChoice = true;
    for (Moment moment : history) {
      Position position = moment.position();
      // A word that was played may have left the list before the game was resumed.
      boolean stuck = moment.turn() instanceof Turn.Draw && position.isStuck(words);
      int forced = hadNoChoice ? leastLoss(position, moment.turn(), words) : 0;
      hadNoChoice = hadNoChoice && (stuck || position.rack().isEmpty());
      if (forced > 0) {
        losses.add(new Loss(forced, Kind.UNAVOIDABLE, moment, stuck, Optional.empty()));
      }
      Kind kind = kindOf(moment, game);
      int lost =
          kind == Kind.NOT_REACHED ? game.stillPossible() - game.score() : moment.turn().loss();
      if (lost > forced) {
        Optional<Play> better =
            kind == Kind.NOT_REACHED ? Optional.empty() : Remedy.at(moment, game, words);
        losses.add(new Loss(lost - forced, kind, moment, stuck, better));
      }
    }
    return losses;
  }

  /** Whether a play led to this lost rack, and no everyday cure is named for it. */
  boolean isStranding() {
    return (kind == Kind.THROWN_AWAY || kind == Kind.LEFT_OVER)
        && moment.before().turns().get(moment.number() - 1) instanceof Play
        && better.filter(Remedy::isEverydayCure).isEmpty();
  }

  /** Less than a third of a loss is no cure for it, and is not worth explaining beside it. */
  static boolean isTrifle(int points, int beside) {
    return 3 * points < beside;
  }

  /** The least that any turn can lose, counting the one that was taken. */
  private static int leastLoss(Position position, Turn taken, Lexicon words) {
    int loss = 0;
    while (loss < taken.loss() && position.plays(words, loss, 1).isEmpty()) {
      loss++;
    }
    return loss;
  }

  private static Kind kindOf(Moment moment, Game game) {
    if (moment.number() == game.turns().size()) {
      return game.isPlayedToTheEnd() ? Kind.LEFT_OVER : Kind.NOT_REACHED;
    }
    return moment.turn() instanceof Play ? Kind.WASTED_BLANK : Kind.THROWN_AWAY;
  }
}
