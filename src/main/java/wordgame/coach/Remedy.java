package wordgame.coach;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.words.Lexicon;
import wordgame.words.Vocabulary;

/** Finds the word that a player could have played instead of a turn that lost points. */
final class Remedy {
  /** Each try plays the game out, and if a bag is hopeless, every word of a rich rack fails. */
  private static final int MOST_TRIES = 20;

  private Remedy() {}

  static Optional<Play> at(Moment moment, Game game, Lexicon words) {
    Coach coach = new Coach(words);
    if (!(coach.move(moment.position()) instanceof Play advice)) {
      return Optional.empty();
    }
    return moment.turn() instanceof Play
        ? insteadOfWasting(moment, game, advice, coach)
        : insteadOfDrawing(moment, advice, coach);
  }

  /** A word that saves the rack: an everyday one if any does, and the coach's own for choice. */
  private static Optional<Play> insteadOfDrawing(Moment moment, Play advice, Coach coach) {
    Stream<Play> own = Stream.of(advice);
    Stream<Play> everyday =
        coach.leastWasteful(Vocabulary.EVERYDAY, moment.position()).stream()
            .sorted(Comparator.comparingInt(Play::points).reversed())
            .limit(MOST_TRIES);
    return (Coach.isEveryday(advice) ? Stream.concat(own, everyday) : Stream.concat(everyday, own))
        .distinct()
        .filter(play -> Escape.from(moment.turn().loss(), moment, play, coach).isPresent())
        .findFirst();
  }

  /** The coach's play, if it wastes less on blanks. */
  private static Optional<Play> insteadOfWasting(Moment moment, Game game, Play play, Coach coach) {
    Game before = moment.before();
    // On the last rack, saving a blank can cost more than it gains.
    boolean gains =
        play.loss() < moment.turn().loss()
            && (!before.bag().isEmpty() || coach.scoreAfter(play, before) > game.score());
    return gains ? Optional.of(play) : Optional.empty();
  }
}
