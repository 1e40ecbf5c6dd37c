package wordgame.coach;

import java.util.List;
import java.util.Optional;
import wordgame.rules.Play;
import wordgame.words.Lexicon;

/**
 * The search for what led to a stranding. The coach takes over the game at earlier and earlier
 * turns, until it gets to the end for less than the stranding cost.
 *
 * @param moment the turn at which it did, or else the earliest that was tried
 * @param escape what it did there; none if it always lost as much
 */
public record LookBack(Loss stranding, Moment moment, Optional<Escape> escape) {
  /** Keeps a review quick. Each of these plays the game out to its end. */
  private static final int MOST_TRIES = 8;

  /** The coach's play, and the final score that it leads to. */
  public record Escape(Play play, int score) {}

  static LookBack from(Loss stranding, List<Moment> history, Lexicon words) {
    Coach coach = new Coach(words);
    Moment moment = stranding.moment();
    int tries = 0;
    for (int number = moment.number(); number > 0 && tries < MOST_TRIES; number--) {
      moment = history.get(number);
      // Where the coach agrees with the player, it comes to a turn that has been tried already.
      if (coach.move(moment.position()) instanceof Play play && !isOwnWord(play, moment)) {
        tries++;
        int score = coach.scoreAfter(play, moment.before());
        if (moment.before().stillPossible() - score < stranding.points()) {
          return new LookBack(stranding, moment, Optional.of(new Escape(play, score)));
        }
      }
    }
    return new LookBack(stranding, moment, Optional.empty());
  }

  private static boolean isOwnWord(Play play, Moment moment) {
    return moment.turn() instanceof Play own && own.word().equals(play.word());
  }
}
