package wordgame.coach;

import static wordgame.Fixtures.WORDS;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import wordgame.rules.Bag;
import wordgame.rules.Game;
import wordgame.words.Vocabulary;

/**
 * Improves the weights of {@link Trouble}, and prints them after each round to be pasted in. The
 * arguments are the number of rounds, and of deals in each. It has no price for a hint that passes
 * up a word for the Q, so do not paste in what it makes of KEEPS_Q.
 *
 * <p>Each deal is played with every weight scaled up or down at random, and again with the opposite
 * change. A weight then moves the way that cost less, as far as the round makes that sure.
 */
final class Tuner {
  private static final double SPREAD = 0.4;
  private static final double STEP = 0.02;

  /** What counts against a game, in the same coin as one word played. */
  private static final double IMPERFECT = 300;

  private static final double RARE_WORD = 3;

  /** Dear enough that a hint seldom passes over a known word for one like FY. */
  private static final double RESCUE_WORD = 2;

  private Tuner() {}

  public static void main(String[] args) {
    int deals = Integer.parseInt(args[1]);
    double[] weights =
        Stream.of(Trouble.values())
            .flatMapToDouble(
                trouble -> DoubleStream.of(trouble.weight.early(), trouble.weight.late()))
            .toArray();
    Random random = new Random(Arrays.hashCode(weights));
    for (int round = Integer.parseInt(args[0]); round > 0; round--) {
      long[] seeds =
          random.longs(deals, Long.MIN_VALUE, 0).toArray(); // The benchmark's are positive.
      double[] gains =
          Arrays.stream(seeds)
              .parallel()
              .mapToDouble(seed -> cost(weights, seed, -1) - cost(weights, seed, 1))
              .toArray();
      double noise = Math.sqrt(Arrays.stream(gains).map(gain -> gain * gain).sum() + 1);
      for (int i = 0; i < weights.length; i++) {
        double gain = 0;
        for (int deal = 0; deal < deals; deal++) {
          gain += gains[deal] * direction(i, seeds[deal]);
        }
        weights[i] *= Math.exp(STEP * gain / noise);
      }
      for (Trouble trouble : Trouble.values()) {
        int i = 2 * trouble.ordinal();
        System.out.printf(Locale.ROOT, "%s(%.1f, %.1f) ", trouble, weights[i], weights[i + 1]);
      }
      System.out.println();
    }
  }

  /** The seed's own bits are random enough to say which way each weight is scaled. */
  private static int direction(int weight, long seed) {
    return (seed >> weight & 1) == 0 ? 1 : -1;
  }

  private static double cost(double[] weights, long seed, int sign) {
    IntToDoubleFunction value = i -> weights[i] * Math.exp(SPREAD * sign * direction(i, seed));
    Map<Trouble, Trouble.Weight> scaled = new EnumMap<>(Trouble.class);
    for (Trouble trouble : Trouble.values()) {
      int i = 2 * trouble.ordinal();
      scaled.put(trouble, new Trouble.Weight(value.applyAsDouble(i), value.applyAsDouble(i + 1)));
    }
    Game game = Game.start(Bag.shuffled(seed)).playedOutBy(new Coach(WORDS, scaled)::move);
    return (game.score() == CoachBenchmark.PERFECT ? 0 : IMPERFECT)
        + RARE_WORD * CoachBenchmark.count(game, Vocabulary.Kind.RARE)
        + RESCUE_WORD * CoachBenchmark.count(game, Vocabulary.Kind.RESCUE)
        + game.plays().size();
  }
}
