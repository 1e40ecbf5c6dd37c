package wordgame.coach;

import java.util.Optional;
import wordgame.rules.Play;

/** A way out of a loss: where the coach takes over, the play made there, and the final score. */
public record Escape(Moment moment, Play play, int score) {
  /** Lets the coach go on from a play. None unless that saves at least a third of the loss. */
  static Optional<Escape> from(int loss, Moment moment, Play play, Coach coach) {
    int score = coach.scoreAfter(play, moment.before());
    int saved = loss - (moment.before().stillPossible() - score);
    boolean helps = !Loss.isTrifle(saved, loss);
    return helps ? Optional.of(new Escape(moment, play, score)) : Optional.empty();
  }
}
