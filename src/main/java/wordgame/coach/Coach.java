package wordgame.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Turn;
import wordgame.words.Lexicon;

/** Plays for the perfect score. It is only ever given a {@link Position}, so it cannot peek. */
public final class Coach {
  /** What an obscure word costs, beside the strategy's weights: enough to settle a near tie. */
  private static final double OBSCURITY = 1;

  /** Where the look-ahead decides, the order only breaks ties, so everyday words go first. */
  private static final double OBSCURITY_IN_ENDGAME = 1000;

  private record Rated(Play play, double cost) {}

  private final Lexicon words;
  private final Lexicon everyday = Lexicon.everyday();
  private final Strategy strategy;

  public Coach(Lexicon words) {
    this(words, Strategy.TUNED);
  }

  Coach(Lexicon words, Strategy strategy) {
    this.words = words;
    this.strategy = strategy;
  }

  public Turn move(Position position) {
    return choose(position).map(Turn.class::cast).orElse(new Turn.Draw(position.rack()));
  }

  /** The strongest play, or none where the only move is to draw. */
  private Optional<Play> choose(Position position) {
    return best(position.plays(words), position);
  }

  public Optional<Hint> hint(Position position) {
    return choose(position)
        .map(play -> new Hint(position, plan(play, position), alternative(play, position)));
  }

  /** A play, and the rest of the game too if it empties the bag. */
  private List<Play> plan(Play play, Position position) {
    List<Play> plan = new ArrayList<>(List.of(play));
    if (position.emptiesBag(play)) {
      Position last = position.lastRackAfter(play);
      choose(last).ifPresent(next -> plan.addAll(plan(next, last)));
    }
    return plan;
  }

  /** The best everyday play, if this one is obscure. */
  private Optional<Play> alternative(Play play, Position position) {
    if (everyday.contains(play.word())) {
      return Optional.empty();
    }
    List<Play> plays = position.plays(everyday);
    plays.removeIf(other -> !words.contains(other.word()));
    return best(plays, position);
  }

  private Optional<Play> best(List<Play> plays, Position position) {
    boolean endgame = position.unseen().length() <= Endgame.HORIZON;
    List<Play> ranked = rank(plays, position, endgame ? OBSCURITY_IN_ENDGAME : OBSCURITY);
    if (endgame && !ranked.isEmpty()) {
      return Optional.of(new Endgame(words, position).best(ranked));
    }
    return ranked.stream().findFirst();
  }

  /** The least trouble first, and then the longest. */
  private List<Play> rank(List<Play> plays, Position position, double obscurity) {
    List<Rated> rated = new ArrayList<>();
    for (Play play : plays) {
      double cost = strategy.cost(play, position.unseen());
      rated.add(new Rated(play, everyday.contains(play.word()) ? cost : cost + obscurity));
    }
    rated.sort(Comparator.comparingDouble(Rated::cost).thenComparing(r -> r.play().left().size()));
    return rated.stream().map(Rated::play).toList();
  }
}
