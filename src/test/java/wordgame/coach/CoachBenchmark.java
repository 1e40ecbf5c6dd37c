package wordgame.coach;

import static wordgame.Fixtures.WORDS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import wordgame.rules.Bag;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Rack;
import wordgame.rules.Turn;
import wordgame.words.Vocabulary;
import wordgame.words.Vocabulary.Kind;

/** Measures the coach's strength and speed. The one argument, if any, is the number of deals. */
final class CoachBenchmark {
  static final int PERFECT = 207;

  /** The tuner keeps to negative seeds. */
  private static final long FIRST_SEED = 1;

  private static final Coach COACH = new Coach(WORDS);

  private CoachBenchmark() {}

  public static void main(String[] args) {
    int count = args.length > 0 ? Integer.parseInt(args[0]) : 2000;
    List<Game> deals =
        LongStream.range(FIRST_SEED, FIRST_SEED + count)
            .mapToObj(seed -> Game.start(Bag.shuffled(seed)))
            .toList();
    print("%-21s %7s %8s %6s %6s %12s", "", "mean", "perfect", "words", "rare", "rescue+rare");
    strength("highest-scoring word", deals, CoachBenchmark::highestScoring);
    strength("coach", deals, COACH::move);
    long doomed = deals.stream().filter(CoachBenchmark::losesOnItsFirstRack).count();
    print("no player can be perfect on %.2f%% of these deals", 100.0 * doomed / count);

    List<Position> met = new ArrayList<>();
    for (Game deal : deals.subList(0, Math.min(count, 2000))) {
      deal.playedOutBy(
          position -> {
            met.add(position);
            return COACH.move(position);
          });
    }
    speed("in these games", met);
    speed("with two blanks", LongStream.range(0, 900).mapToObj(CoachBenchmark::twoBlanks).toList());
  }

  private static Turn highestScoring(Position position) {
    return position.plays(WORDS).stream()
        .max(Comparator.comparingInt(Play::points))
        .map(Turn.class::cast)
        .orElse(new Turn.Draw(position.rack()));
  }

  private static boolean losesOnItsFirstRack(Game deal) {
    return deal.draw().position().plays(WORDS, 0, 1).isEmpty();
  }

  /** Five random tiles and both blanks, with 0 to 8 unseen, which is where hints are slowest. */
  private static Position twoBlanks(long seed) {
    String tiles = Bag.shuffled(seed).tiles().replace("_", "");
    String unseen = tiles.substring(5, 5 + (int) seed % 9);
    return new Position(new Rack(tiles.substring(0, 5) + "__"), unseen, Set.of());
  }

  private static void strength(String name, List<Game> deals, Function<Position, Turn> player) {
    List<Game> games = deals.parallelStream().map(deal -> deal.playedOutBy(player)).toList();
    double rare = mean(games, game -> count(game, Kind.RARE));
    print(
        "%-21s %7.2f %7.2f%% %6.2f %6.2f %12.2f",
        name,
        mean(games, Game::score),
        mean(games, game -> game.score() == PERFECT ? 100 : 0),
        mean(games, game -> game.plays().size()),
        rare,
        rare + mean(games, game -> count(game, Kind.RESCUE)));
  }

  static long count(Game game, Kind kind) {
    return game.plays().stream().filter(play -> Vocabulary.kindOf(play.word()) == kind).count();
  }

  private static double mean(List<Game> games, ToDoubleFunction<Game> measure) {
    return games.stream().mapToDouble(measure).average().orElseThrow();
  }

  private static void speed(String name, List<Position> positions) {
    List<Double> times = new ArrayList<>();
    for (Position position : positions) {
      long start = System.nanoTime();
      Hint.of(WORDS, position);
      times.add((System.nanoTime() - start) / 1e6);
    }
    double slowest = Collections.max(times);
    Collections.sort(times);
    print(
        "hints %-16s median %.1f ms, slowest %.0f ms", name, times.get(times.size() / 2), slowest);
  }

  private static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
