package wordgame.coach;

import java.util.Comparator;
import java.util.Optional;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Tiles;
import wordgame.words.Lexicon;
import wordgame.words.Vocabulary;

/** Finds the word that a player could have played instead of a turn that lost points. */
final class Remedy {
  private Remedy() {}

  static Optional<Play> at(Moment moment, Game game, Lexicon words) {
    return moment.turn() instanceof Play
        ? insteadOfWasting(moment, game, words)
        : insteadOfDrawing(moment.position(), words);
  }

  /** A word that helps: an everyday one if there is any, and the coach's own for choice. */
  private static Optional<Play> insteadOfDrawing(Position position, Lexicon words) {
    Optional<Play> advice =
        new Coach(words).move(position) instanceof Play play && helps(play)
            ? Optional.of(play)
            : Optional.empty();
    return advice
        .filter(Coach::isEveryday)
        .or(() -> bestEveryday(position, words))
        .or(() -> advice);
  }

  /** Among those that waste no blank. */
  private static Optional<Play> bestEveryday(Position position, Lexicon words) {
    return position.plays(Vocabulary.EVERYDAY, 0, Position.ANY).stream()
        .filter(play -> helps(play) && Coach.maySuggest(play, words))
        .max(Comparator.comparingInt(Play::points));
  }

  /** Whether a play makes a real dent in its rack. A blank that stays is no burden. */
  private static boolean helps(Play play) {
    int burden = Tiles.points(play.left().tiles().replace("_", ""));
    return !Loss.isTrifle(play.points(), play.points() + burden);
  }

  /** The coach's play, if it wastes less on blanks. */
  private static Optional<Play> insteadOfWasting(Moment moment, Game game, Lexicon words) {
    Coach coach = new Coach(words);
    if (!(coach.move(moment.position()) instanceof Play play)
        || play.loss() >= moment.turn().loss()) {
      return Optional.empty();
    }
    // On the last rack, saving a blank can cost more than it gains.
    boolean gains =
        !moment.before().bag().isEmpty() || coach.scoreAfter(play, moment.before()) > game.score();
    return gains ? Optional.of(play) : Optional.empty();
  }
}
