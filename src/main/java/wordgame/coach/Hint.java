package wordgame.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Tiles;
import wordgame.words.Lexicon;
import wordgame.words.Vocabulary;
import wordgame.words.Vocabulary.Kind;

/**
 * The coach's advice.
 *
 * @param plan the play to make, then those to follow if it empties the bag; none if it is to draw
 * @param unbeatable whether the bag is empty, and no order of any words scores more than the plan
 * @param familiar the best play that is not rare, where the advice is rare and there is one
 */
public record Hint(List<Play> plan, boolean unbeatable, Optional<Play> familiar) {
  public static Hint of(Coach coach, Position position) {
    List<Play> plan = plan(coach, position);
    Optional<Play> familiar = Optional.empty();
    if (!plan.isEmpty()
        && Vocabulary.kindOf(plan.get(0).word()) == Kind.RARE
        && coach.move(position, Kind.RESCUE) instanceof Play play) {
      familiar = Optional.of(play);
    }
    return new Hint(
        plan, position.unseen().isEmpty() && isUnbeatable(plan, coach.words, position), familiar);
  }

  private static List<Play> plan(Coach coach, Position position) {
    List<Play> plan = new ArrayList<>();
    if (coach.move(position) instanceof Play play) {
      plan.add(play);
      if (position.emptiesBag(play)) {
        plan.addAll(plan(coach, position.lastRackAfter(play)));
      }
    }
    return plan;
  }

  private static boolean isUnbeatable(List<Play> plan, Lexicon words, Position position) {
    int loss = Tiles.ceiling(position.rack().tiles());
    for (Play play : plan) {
      loss -= play.points();
    }
    Endgame anyWords = new Endgame(words, position, false);
    return loss <= anyWords.leastCost() && anyWords.isExact();
  }
}
