package wordgame.coach;

import static wordgame.Fixtures.WORDS;

import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.stream.LongStream;
import wordgame.coach.Strategy.Weight;
import wordgame.rules.Bag;
import wordgame.rules.Game;
import wordgame.rules.Tiles;

/**
 * Improves the weights of {@link Strategy}, and prints them after each round to be pasted in. The
 * arguments are the number of rounds, and of deals in each trial.
 *
 * <p>A trial scales every weight up or down at random, plays the same deals with that change and
 * with its opposite, and moves a little toward whichever lost less.
 */
final class Tuner {
  private static final int TRIALS = 10;
  private static final double SPREAD = 0.45;
  private static final double STEP = 0.1;

  /** Missing the perfect score at all counts as much as this many points. */
  private static final int BLEMISH = 10;

  private Tuner() {}

  public static void main(String[] args) {
    int deals = Integer.parseInt(args[1]);
    double[] weights = Arrays.stream(Weight.values()).mapToDouble(w -> w.value).toArray();
    Random random = new Random(Arrays.hashCode(weights));
    for (int round = Integer.parseInt(args[0]); round > 0; round--) {
      for (int trial = 0; trial < TRIALS; trial++) {
        double[] change = random.doubles(weights.length).map(x -> x < 0.5 ? -1 : 1).toArray();
        long firstSeed = -deals - random.nextLong(1L << 40); // The benchmark uses positive seeds.
        double up = loss(scaled(weights, change, SPREAD), firstSeed, deals);
        double down = loss(scaled(weights, change, -SPREAD), firstSeed, deals);
        weights = scaled(weights, change, STEP * Math.tanh(4 * (down - up) / (down + up + 1)));
      }
      for (Weight weight : Weight.values()) {
        System.out.printf(Locale.ROOT, "%s(%.1f), ", weight, weights[weight.ordinal()]);
      }
      System.out.println();
    }
  }

  private static double[] scaled(double[] weights, double[] change, double amount) {
    double[] scaled = new double[weights.length];
    Arrays.setAll(scaled, i -> weights[i] * Math.exp(amount * change[i]));
    return scaled;
  }

  private static double loss(double[] weights, long firstSeed, int deals) {
    Coach coach = new Coach(WORDS, new Strategy(weights));
    return LongStream.range(firstSeed, firstSeed + deals)
        .parallel()
        .mapToObj(Bag::shuffled)
        .mapToInt(d -> Tiles.ceiling(d.tiles()) - Game.start(d).playedOutBy(coach::move).score())
        .map(loss -> loss == 0 ? 0 : loss + BLEMISH)
        .sum();
  }
}
