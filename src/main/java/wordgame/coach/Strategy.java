package wordgame.coach;

import java.util.Arrays;
import wordgame.rules.Play;
import wordgame.rules.Tiles;

/**
 * How much trouble a play leaves behind. Points do not come into it: every tile scores the same
 * whenever it is played, so all that matters is never to be stuck with one.
 */
final class Strategy {
  /** What each kind of trouble costs. The figures come from the Tuner, among the benchmarks. */
  enum Weight {
    POINT_LOST_ON_A_BLANK(22),
    KEEPS_Q(8.5),
    KEEPS_V(5.7),
    KEEPS_BLANK(3.9),
    KEEPS_J_X_OR_Z(3.0),
    KEEPS_OTHER_CONSONANT(0.5),
    KEEPS_DUPLICATE(0.8),
    LETS_S_GO(1.2),
    NEXT_RACK_HAS_NO_VOWEL(215),
    NEXT_RACK_HAS_ONE_VOWEL(29),
    NEXT_RACK_HAS_TWO_VOWELS(4.0),
    TOO_FEW_VOWELS_REMAIN(16),
    TOO_MANY_VOWELS_REMAIN(3.1),
    NO_U_REMAINS_FOR_Q(5.7),
    NO_I_REMAINS_FOR_Q(2.8),
    SPENDS_ONE_LETTER_WORD(8.1),
    SPENDS_TWO_LETTER_WORD(1.1),
    SPENDS_SHORT_Q_OR_Z_WORD(1.6);

    final double value;

    Weight(double value) {
      this.value = value;
    }
  }

  static final Strategy TUNED =
      new Strategy(Arrays.stream(Weight.values()).mapToDouble(weight -> weight.value).toArray());

  private static final Weight[] FEW_VOWELS = {
    Weight.NEXT_RACK_HAS_NO_VOWEL, Weight.NEXT_RACK_HAS_ONE_VOWEL, Weight.NEXT_RACK_HAS_TWO_VOWELS
  };
  private static final double BEST_VOWEL_SHARE = 0.46;

  private final double[] weights;

  Strategy(double[] weights) {
    this.weights = weights.clone();
  }

  /** The lower the better. With an empty bag nothing needs guessing, so only sure losses count. */
  double cost(Play play, String unseen) {
    double cost = weigh(Weight.POINT_LOST_ON_A_BLANK, play.loss());
    if (unseen.isEmpty()) {
      return cost;
    }
    String kept = play.left().tiles();
    String remaining = kept + unseen;
    return cost
        + keeping(kept)
        + weigh(Weight.LETS_S_GO, play.word().contains("S") && !kept.contains("S"))
        + nextRack(kept, play.refill(unseen), unseen)
        + restOfGame(remaining)
        + spending(play.word(), remaining);
  }

  private double keeping(String kept) {
    double cost = 0;
    for (int i = 0; i < kept.length(); i++) {
      char tile = kept.charAt(i);
      cost += weigh(Weight.KEEPS_DUPLICATE, kept.indexOf(tile) < i);
      cost +=
          switch (tile) {
            case 'A', 'E', 'I', 'O', 'U' -> 0;
            case 'Q' -> weigh(Weight.KEEPS_Q, 1);
            case 'V' -> weigh(Weight.KEEPS_V, 1);
            case 'J', 'X', 'Z' -> weigh(Weight.KEEPS_J_X_OR_Z, 1);
            case Tiles.BLANK -> weigh(Weight.KEEPS_BLANK, 1);
            default -> weigh(Weight.KEEPS_OTHER_CONSONANT, 1);
          };
    }
    return cost;
  }

  /** A rack without vowels is the commonest way to lose tiles, so reckon the odds of one. */
  private double nextRack(String kept, int drawn, String unseen) {
    int vowels = Tiles.vowels(unseen);
    int others = unseen.length() - vowels;
    double cost = 0;
    for (int next = 0; next < FEW_VOWELS.length; next++) {
      int fresh = next - Tiles.vowels(kept);
      cost += weigh(FEW_VOWELS[next], choose(vowels, fresh) * choose(others, drawn - fresh));
    }
    return cost / choose(unseen.length(), drawn);
  }

  /** The last tiles have to make words among themselves. */
  private double restOfGame(String remaining) {
    double spare = Tiles.vowels(remaining) - BEST_VOWEL_SHARE * remaining.length();
    Weight balance = spare < 0 ? Weight.TOO_FEW_VOWELS_REMAIN : Weight.TOO_MANY_VOWELS_REMAIN;
    boolean hasQ = remaining.contains("Q");
    return weigh(balance, spare * spare / remaining.length())
        + weigh(Weight.NO_U_REMAINS_FOR_Q, hasQ && !remaining.contains("U"))
        + weigh(Weight.NO_I_REMAINS_FOR_Q, hasQ && !remaining.contains("I"));
  }

  /** A word can be played only once, and the short ones are the way out of a tight spot. */
  private double spending(String word, String remaining) {
    boolean neededAgain = hasAny(word, "QZ") && hasAny(remaining, "QZ" + Tiles.BLANK);
    return weigh(Weight.SPENDS_ONE_LETTER_WORD, word.length() == 1)
        + weigh(Weight.SPENDS_TWO_LETTER_WORD, word.length() == 2)
        + weigh(Weight.SPENDS_SHORT_Q_OR_Z_WORD, word.length() <= 3 && neededAgain);
  }

  /** The number of ways to pick k things out of n. */
  private static double choose(int n, int k) {
    if (k < 0) {
      return 0;
    }
    return k == 0 ? 1 : choose(n - 1, k - 1) * n / k;
  }

  private static boolean hasAny(String tiles, String wanted) {
    return wanted.chars().anyMatch(tile -> tiles.indexOf(tile) >= 0);
  }

  private double weigh(Weight weight, double amount) {
    return weights[weight.ordinal()] * amount;
  }

  private double weigh(Weight weight, boolean applies) {
    return weigh(weight, applies ? 1 : 0);
  }
}
