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
import wordgame.words.Vocabulary.Kind;

/**
 * Looks ahead from one position to the end of the game, over every play and every draw, to find the
 * least cost that can be expected: points lost, and a little for each unfamiliar word. With an
 * empty bag nothing is left to chance, and it is exact.
 */
final class Endgame {
  /** Keeps a hint quick. Work is counted in plays, not time, so a hint never depends on luck. */
  private static final int MOST_WORK = 25_000;

  /** A last rack must be exact, even with seven blanks. */
  private static final int MOST_WORK_ON_LAST_RACK = 300_000;

  private static final int WORK_OF_A_POSITION = 10;
  private static final int MOST_WORDS = 30_000;

  /** What a word of each kind costs, in points. A whole rack of them costs less than one point. */
  private static final double[] PRICES = {0, 0.01, 0.05};

  private static final double NO_BOUND = 1000;

  /** There is nearly always a safe play, and hoping for one cuts the others short. */
  private static final double[] HOPES = {0.06, 0.5, NO_BOUND};

  /** Sums of fractions that differ by less than this are equal. */
  private static final double ROUNDING = 1e-9;

  /** A word with its price, the least that it can cost, and a bit for each of its letters. */
  private record Word(String text, double price, double cost, int letters)
      implements Comparable<Word> {
    @Override
    public int compareTo(Word other) {
      return cost != other.cost
          ? Double.compare(cost, other.cost)
          : other.text.length() - text.length();
    }
  }

  /** The best play under a bound, and the cost from there on; or null, and the bound. */
  private record Outcome(Play play, double cost) {}

  private final Position start;
  private final List<Word> words = new ArrayList<>();
  private final List<String> wordsOnTheWay = new ArrayList<>();
  private final Map<String, Outcome> outcomes = new HashMap<>();
  private int mostLoss;
  private int workLeft;
  private boolean hasEveryWord;

  /** The coach keeps to words that are fit to suggest, but a claim must hold for all words. */
  Endgame(Lexicon lexicon, Position start, boolean onlyFit) {
    this.start = start;
    // Words that waste blanks are many, so they are added only while they might help a last rack.
    findWords(lexicon, onlyFit);
    while (start.unseen().isEmpty()
        && mostLoss < start.rack().blanks() * Tiles.BEST_VALUE
        && leastCost() > mostLoss + 1) {
      mostLoss += Tiles.BEST_VALUE;
      findWords(lexicon, onlyFit);
    }
  }

  /** Looking ahead pays only once a play can empty the bag. */
  static boolean hasBegun(Position position) {
    return position.unseen().length() <= Rack.FULL_SIZE;
  }

  /** The best play with a word no rarer than given, or null. A rival, if any, wins a tie. */
  Play best(Kind rarest, Play rival) {
    for (double hope : HOPES) {
      Outcome best = best(start.rack(), start.unseen(), PRICES[rarest.ordinal()], hope);
      if (best.play() != null) {
        return rival != null && matches(rival, best.cost()) ? rival : best.play();
      }
    }
    return null;
  }

  double leastCost() {
    return leastCost(start.rack().tiles(), start.unseen(), NO_BOUND);
  }

  double cost(Play play) {
    return costAfter(play, price(play.word()), start.unseen(), NO_BOUND);
  }

  /** Whether an everyday play is sure to cost no more than this. */
  boolean matches(Play play, double cost) {
    return costAfter(play, 0, start.unseen(), cost + ROUNDING) < cost + ROUNDING;
  }

  /** Whether all that has been asked so far was worked out in full. */
  boolean isExact() {
    return workLeft > 0 && hasEveryWord;
  }

  /** Searches the lexicon once, for all that the remaining tiles can make, the cheapest first. */
  private void findWords(Lexicon lexicon, boolean onlyFit) {
    Position all =
        new Position(new Rack(start.rack().tiles() + start.unseen()), "", start.played());
    List<Play> plays = all.plays(lexicon, mostLoss, MOST_WORDS);
    hasEveryWord = plays.size() < MOST_WORDS;
    workLeft = start.unseen().isEmpty() ? MOST_WORK_ON_LAST_RACK : MOST_WORK;
    outcomes.clear();
    words.clear();
    for (Play play : plays) {
      if (!onlyFit || Vocabulary.isFitToSuggest(play.word())) {
        double price = price(play.word());
        words.add(new Word(play.word(), price, play.loss() + price, bits(play.word())));
      }
    }
    Collections.sort(words);
  }

  private Outcome best(Rack rack, String unseen, double mostPrice, double bound) {
    Outcome best = new Outcome(null, bound);
    int lacking = ~bits(rack.tiles().replace("_", "QZ"));
    int blanksToWaste = mostLoss == 0 ? 0 : rack.blanks();
    for (Word word : words) {
      if (word.cost() >= best.cost() || workLeft <= 0) {
        break;
      }
      if (Integer.bitCount(word.letters() & lacking) <= blanksToWaste
          && workLeft-- > 0
          && word.price() <= mostPrice
          && rack.canMake(word.text())
          && !wordsOnTheWay.contains(word.text())) {
        Play play = rack.play(word.text());
        double cost = costAfter(play, word.price(), unseen, best.cost());
        best = cost < best.cost() - ROUNDING ? new Outcome(play, cost) : best;
      }
    }
    return best;
  }

  /** The mean cost over all draws after a play. The sum stops once it is as bad as the bound. */
  private double costAfter(Play play, double price, String unseen, double bound) {
    double cost = play.loss() + price;
    List<String> draws = cost < bound ? draws(unseen, play.refill(unseen)) : List.of();
    wordsOnTheWay.add(play.word());
    for (int i = 0; i < draws.size() && cost < bound; i++) {
      String rack = Tiles.sorted(play.left().tiles() + draws.get(i));
      double room = (bound - cost) * draws.size() + ROUNDING;
      cost += leastCost(rack, Tiles.minus(unseen, draws.get(i)), room) / draws.size();
    }
    wordsOnTheWay.remove(wordsOnTheWay.size() - 1);
    return cost;
  }

  /** The cost of the best turn, which may be a draw; or at least the bound. */
  private double leastCost(String rack, String unseen, double bound) {
    if (rack.isEmpty() || bound <= 0) {
      return 0;
    }
    workLeft -= WORK_OF_A_POSITION;
    int thrown = Tiles.ceiling(rack);
    double least = Math.min(bound, thrown + leastCost(unseen, "", bound - thrown));
    String key = key(rack, unseen);
    Outcome known = outcomes.get(key);
    if (known == null || known.play() == null && known.cost() < least) {
      known = best(new Rack(rack), unseen, NO_BOUND, least);
      outcomes.put(key, known);
    }
    return Math.min(least, known.cost());
  }

  /** The words on the way to a position are part of it only if they could come up again. */
  private String key(String rack, String unseen) {
    Rack remaining = new Rack(rack + unseen);
    String key = rack + "/" + unseen;
    for (String word : wordsOnTheWay) {
      key += remaining.canMake(word) ? " " + word : "";
    }
    return key;
  }

  private static double price(String word) {
    return PRICES[Vocabulary.kindOf(word).ordinal()];
  }

  private static int bits(String tiles) {
    int bits = 0;
    for (int i = 0; i < tiles.length(); i++) {
      bits |= 1 << (tiles.charAt(i) - 'A');
    }
    return bits;
  }

  /** Every way to draw so many of the tiles. */
  private static List<String> draws(String tiles, int count) {
    if (count == 0 || count == tiles.length()) {
      return List.of(tiles.substring(0, count));
    }
    List<String> draws = new ArrayList<>(draws(tiles.substring(1), count));
    for (String rest : draws(tiles.substring(1), count - 1)) {
      draws.add(tiles.charAt(0) + rest);
    }
    return draws;
  }
}
