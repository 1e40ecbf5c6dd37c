package wordgame.coach;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Rack;
import wordgame.rules.Tiles;
import wordgame.words.Lexicon;
import wordgame.words.Vocabulary;

/**
 * Looks ahead from one position to the end of the game, over every play and every draw, to find the
 * least loss that can be expected. With an empty bag nothing is left to chance, and it is exact.
 */
final class Endgame {
  /** Keeps a hint quick. Work is counted in plays, not time, so a hint never depends on luck. */
  private static final int MOST_WORK = 6000;

  /** Enough for any last rack with the built-in words, since that hint must be exact. */
  private static final int MOST_WORK_ON_LAST_RACK = 100_000;

  /** What a word of each kind costs, in points. A whole rack of them costs less than one point. */
  private static final double[] PRICES = {0, 0.01, 0.05};

  /** The most that one blank can lose. Words are sought in steps of this, and so seldom all. */
  private static final int BLANK_LOSS = Tiles.BEST_VALUE - 1;

  private static final double NO_BOUND = 1000;

  /** There is nearly always a safe play, and hoping for one cuts the others short. */
  private static final double[] HOPES = {0.06, 0.5, NO_BOUND};

  /** Sums of fractions that differ by less than this are equal. */
  private static final double ROUNDING = 1e-9;

  /** A play and its cost: what it loses, and the price of its word. The cheapest sort first. */
  private record Option(Play play, double cost) implements Comparable<Option> {
    @Override
    public int compareTo(Option other) {
      int byCost = Double.compare(cost, other.cost);
      return byCost != 0 ? byCost : play.left().size() - other.play.left().size();
    }
  }

  /** What a search found. If that is its bound, the real cost may be higher. */
  private record Known(double cost, double bound) {}

  private final Lexicon words;
  private final Position start;
  private final boolean onlyFit;
  private final List<String> wordsOnTheWay = new ArrayList<>();
  private final Map<String, List<Option>> optionsByRack = new HashMap<>();
  private final Map<String, Known> costByPosition = new HashMap<>();
  private int workLeft;
  private boolean cutShort;

  /** The coach keeps to words that are fit to suggest, but a claim must hold for all words. */
  Endgame(Lexicon words, Position start, boolean onlyFit) {
    this.words = words;
    this.start = start;
    this.onlyFit = onlyFit;
    workLeft = start.unseen().isEmpty() ? MOST_WORK_ON_LAST_RACK : MOST_WORK;
  }

  /** Looking ahead pays only once a play can empty the bag. */
  static boolean hasBegun(Position position) {
    return position.unseen().length() <= Rack.FULL_SIZE;
  }

  /** The best play with a word no rarer than given, or null. A rival, if any, wins a tie. */
  Play best(Vocabulary.Kind rarest, Play rival) {
    for (double hope : HOPES) {
      Option best = best(start.rack().tiles(), start.unseen(), rarest, hope);
      if (best.play() != null) {
        return rival != null && matches(rival, best.cost()) ? rival : best.play();
      }
    }
    return null;
  }

  double leastCost() {
    return leastCost(start.rack().tiles(), start.unseen(), NO_BOUND);
  }

  /** The mean cost of the rest of the game, starting with this play. */
  double cost(Play play) {
    return costAfter(option(play), start.unseen(), NO_BOUND);
  }

  /** Whether a play is sure to cost no more than this. */
  boolean matches(Play play, double cost) {
    return costAfter(option(play), start.unseen(), cost + ROUNDING) < cost + ROUNDING;
  }

  /** Whether all that has been asked so far was worked out in full. */
  boolean isExact() {
    return workLeft > 0 && !cutShort;
  }

  /** The best play and the cost of all that follows, or no play if none beats the bound. */
  private Option best(String rack, String unseen, Vocabulary.Kind rarest, double bound) {
    Option best = new Option(null, bound);
    int mostLoss = Tiles.count(rack, Tiles.BLANK) * BLANK_LOSS;
    for (int loss = 0;
        loss <= mostLoss && loss < best.cost() + BLANK_LOSS - 1;
        loss += BLANK_LOSS) {
      for (Option option : options(rack, loss)) {
        if (option.cost() >= best.cost()) {
          break;
        }
        String word = option.play().word();
        if (!wordsOnTheWay.contains(word)
            && (rarest == Vocabulary.Kind.RARE || Vocabulary.kindOf(word).compareTo(rarest) <= 0)) {
          double cost = costAfter(option, unseen, best.cost());
          best = cost < best.cost() - ROUNDING ? new Option(option.play(), cost) : best;
        }
      }
    }
    return best;
  }

  /** The mean cost over all draws after a play. The sum stops once it is as bad as the bound. */
  private double costAfter(Option option, String unseen, double bound) {
    if (workLeft-- <= 0) {
      return bound;
    }
    Play play = option.play();
    List<String> draws = draws(unseen, play.refill(unseen));
    double cost = option.cost();
    wordsOnTheWay.add(play.word());
    for (int i = 0; i < draws.size() && cost < bound; i++) {
      String rack = Tiles.sorted(play.left().tiles() + draws.get(i));
      double room = (bound - cost) * draws.size() + ROUNDING;
      cost += leastCost(rack, Tiles.minus(unseen, draws.get(i)), room) / draws.size();
    }
    wordsOnTheWay.remove(wordsOnTheWay.size() - 1);
    return cost;
  }

  private double leastCost(String rack, String unseen, double bound) {
    if (rack.isEmpty() || bound <= 0) {
      return 0;
    }
    String key = key(rack, unseen);
    Known known = costByPosition.get(key);
    if (known == null || known.cost() >= known.bound() && bound > known.bound()) {
      int thrown = Tiles.ceiling(rack);
      double draw = thrown + leastCost(unseen, "", bound - thrown);
      known =
          new Known(best(rack, unseen, Vocabulary.Kind.RARE, Math.min(bound, draw)).cost(), bound);
      costByPosition.put(key, known);
    }
    return known.cost();
  }

  /** The words on the way to a position are part of it only if they could come up again. */
  private String key(String rack, String unseen) {
    Rack remaining = new Rack(rack + unseen);
    StringBuilder key = new StringBuilder(rack).append('/').append(unseen);
    for (String word : wordsOnTheWay) {
      key.append(remaining.canMake(word) ? " " + word : "");
    }
    return key.toString();
  }

  private List<Option> options(String rack, int mostLoss) {
    List<Option> options = optionsByRack.get(rack + mostLoss);
    if (options == null) {
      options = new ArrayList<>();
      int most = Math.max(1, workLeft / 2); // Leaves enough to try them.
      List<Play> plays =
          new Position(new Rack(rack), "", start.played()).plays(words, mostLoss, most);
      workLeft -= plays.size();
      cutShort |= plays.size() == most;
      for (Play play : plays) {
        if (!onlyFit || Vocabulary.isFitToSuggest(play.word())) {
          options.add(option(play));
        }
      }
      Collections.sort(options);
      optionsByRack.put(rack + mostLoss, options);
    }
    return options;
  }

  private static Option option(Play play) {
    return new Option(play, play.loss() + PRICES[Vocabulary.kindOf(play.word()).ordinal()]);
  }

  /** Every way to draw so many of the tiles. */
  private static List<String> draws(String tiles, int count) {
    if (count == 0) {
      return List.of("");
    }
    List<String> draws = new ArrayList<>();
    for (int first = 0; first + count <= tiles.length(); first++) {
      for (String rest : draws(tiles.substring(first + 1), count - 1)) {
        draws.add(tiles.charAt(first) + rest);
      }
    }
    return draws;
  }
}
