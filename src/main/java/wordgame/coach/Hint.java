package wordgame.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Tiles;
import wordgame.words.Lexicon;

/**
 * The coach's advice, with facts about it that a player can check.
 *
 * @param plan the rest of the game, if the play leaves nothing in the bag
 * @param rival a longer everyday word, if there is a fact to set against it
 * @param familiar an everyday play to make instead, if the advice is not one
 */
public record Hint(Play play, Optional<Plan> plan, Optional<Rival> rival, Optional<Play> familiar) {
  /** The tiles that fit the fewest words. */
  static final String AWKWARD = "JKQVXZ";

  /**
   * How the game ends.
   *
   * @param plays the hint's own, and those to follow
   * @param stranded the tiles that they leave
   * @param loss what is lost on those tiles and on blanks
   */
  public record Plan(List<Play> plays, String stranded, int loss) {}

  /** The advice for a position; none if it is to draw. */
  public static Optional<Hint> of(Lexicon words, Position position) {
    Coach coach = new Coach(words);
    if (!(coach.move(position) instanceof Play play)) {
      return Optional.empty();
    }
    Optional<Plan> plan =
        position.emptiesBag(play) ? Optional.of(plan(coach, position, play)) : Optional.empty();
    Optional<Rival> rival = Rival.of(words, position, play, plan);
    Optional<Play> familiar =
        familiar(coach, position, play)
            .filter(offer -> rival.isEmpty() || !rival.get().play().equals(offer));
    return Optional.of(new Hint(play, plan, rival, familiar));
  }

  /** The awkward tiles that a play uses, and keeps no more of. */
  public static String shedBy(Play play) {
    String notKept = Tiles.minus(AWKWARD, play.left().tiles());
    return Tiles.among(Tiles.minus(play.word(), play.blanksAs()), notKept);
  }

  /** The awkward tiles that the advice gets rid of, and that another play keeps. */
  public static String shedButKeptBy(Play other, Play advice) {
    return Tiles.among(other.left().tiles(), shedBy(advice));
  }

  private static Plan plan(Coach coach, Position position, Play first) {
    List<Play> plays = new ArrayList<>(List.of(first));
    Position last = position.lastRackAfter(first);
    while (coach.move(last) instanceof Play next) {
      plays.add(next);
      last = last.lastRackAfter(next);
    }
    String stranded = last.rack().tiles();
    int onBlanks = plays.stream().mapToInt(Play::loss).sum();
    return new Plan(plays, stranded, onBlanks + Tiles.ceiling(stranded));
  }

  /** Not in the endgame, where an odd word is chosen because the familiar ones end worse. */
  private static Optional<Play> familiar(Coach coach, Position position, Play advice) {
    boolean odd = !Coach.isEveryday(advice);
    return odd && !Endgame.hasBegun(position) ? coach.everydayMove(position) : Optional.empty();
  }
}
