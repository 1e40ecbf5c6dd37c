package wordgame.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Turn;
import wordgame.words.Lexicon;
import wordgame.words.Vocabulary;

/** Finds the word that a player could have played instead of a turn that lost points. */
final class Remedy {
  /** Each try plays the game out, and every word of a rich rack may fail. */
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

  /** Whether a word that helps is a plain answer. A lone letter that keeps the Q is none. */
  static boolean isEverydayCure(Play play) {
    boolean putsOffTheQ = play.word().length() == 1 && play.left().tiles().contains("Q");
    return Coach.isEveryday(play) && !putsOffTheQ;
  }

  /**
   * A word that saves the rack. The coach plays on both from the word and from the draw, so that
   * what a hard bag costs either way is not held against the word.
   */
  private static Optional<Play> insteadOfDrawing(Moment moment, Play advice, Coach coach) {
    Game before = moment.before();
    Turn draw = moment.turn();
    OptionalInt afterDraw = OptionalInt.empty();
    for (Play play : worthTrying(moment.position(), advice, coach)) {
      int afterWord = coach.scoreAfter(play, before);
      // Usually nothing more is lost, and then the draw need not be played out.
      if (afterWord == before.stillPossible()) {
        return Optional.of(play);
      }
      if (afterDraw.isEmpty()) {
        afterDraw = OptionalInt.of(coach.scoreAfter(draw, before));
      }
      if (!Loss.isTrifle(afterWord - afterDraw.getAsInt(), draw.loss())) {
        return Optional.of(play);
      }
    }
    return Optional.empty();
  }

  /** The coach's own word and the everyday cures, which go first if its word is an odd one. */
  private static List<Play> worthTrying(Position position, Play advice, Coach coach) {
    Stream<Play> own = Stream.of(advice);
    Stream<Play> everyday =
        coach.leastWasteful(Vocabulary.EVERYDAY, position).stream()
            .filter(Remedy::isEverydayCure)
            .sorted(Comparator.comparingInt(Play::points).reversed())
            .limit(MOST_TRIES);
    // The coach's own lone letter leads even if it keeps the Q, as it is what a hint would give.
    return (Coach.isEveryday(advice) ? Stream.concat(own, everyday) : Stream.concat(everyday, own))
        .distinct()
        .toList();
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
