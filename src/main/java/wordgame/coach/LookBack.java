package wordgame.coach;

import java.util.List;
import java.util.Optional;
import wordgame.rules.Play;
import wordgame.words.Lexicon;

/**
 * The search for what led to a stranding. The coach takes over the game at earlier and earlier
 * turns, until it gets to the end for clearly less than the stranding cost.
 *
 * @param escape none if it never did
 */
public record LookBack(Loss stranding, Optional<Escape> escape) {
  /** Keeps a review quick. Each of these plays the game out to its end. */
  private static final int MOST_TRIES = 8;

  static LookBack from(Loss stranding, List<Moment> history, Lexicon words) {
    Coach coach = new Coach(words);
    int tries = 0;
    for (int number = stranding.moment().number() - 1; number > 0 && tries < MOST_TRIES; number--) {
      Moment moment = history.get(number);
      // Where the coach agrees with the player, this turn is not to blame.
      if (coach.move(moment.position()) instanceof Play play && !isOwnWord(play, moment)) {
        tries++;
        Optional<Escape> escape = Escape.from(stranding.points(), moment, play, coach);
        if (escape.isPresent()) {
          return new LookBack(stranding, escape);
        }
      }
    }
    return new LookBack(stranding, Optional.empty());
  }

  private static boolean isOwnWord(Play play, Moment moment) {
    return moment.turn() instanceof Play own && own.word().equals(play.word());
  }
}
