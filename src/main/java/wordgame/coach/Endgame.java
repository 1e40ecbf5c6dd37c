package wordgame.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Rack;
import wordgame.rules.Tiles;
import wordgame.words.Lexicon;

/**
 * Looks ahead from one position to the end of the game, over every play and every draw, to find the
 * least loss that can be expected. With an empty bag nothing is left to chance, and it is exact.
 */
final class Endgame {
  /** Looking ahead pays only with this few tiles unseen. */
  static final int HORIZON = Rack.FULL_SIZE;

  /** Keeps a hint quick. It counts plays, not time, so that a hint never depends on luck. */
  private static final int MOST_PLAYS = 5000;

  /** Sums of fractions that differ by less than this are equal. */
  private static final double ROUNDING = 1e-9;

  private final Lexicon words;
  private final Position start;
  private final List<String> wordsOnTheWay = new ArrayList<>();
  private final Map<String, List<Play>> playsByRack = new HashMap<>();
  private final Map<String, Double> lossByPosition = new HashMap<>();
  private int playsTried;

  Endgame(Lexicon words, Position start) {
    this.words = words;
    this.start = start;
  }

  /** The first of these plays that no other beats. */
  Play best(List<Play> plays) {
    String unseen = start.unseen();
    for (Play play : plays) {
      if (start.emptiesBag(play) && lossAfter(play, unseen, ROUNDING) == 0) {
        return play; // It empties the bag, and all that is left can be played.
      }
    }
    Play best = plays.get(0);
    double least = Double.MAX_VALUE;
    for (Play play : plays) {
      double loss = lossAfter(play, unseen, least);
      if (loss < least - ROUNDING) {
        best = play;
        least = loss;
      }
    }
    return best;
  }

  /** The mean loss over all draws after a play. The sum stops once it is as bad as the bound. */
  private double lossAfter(Play play, String unseen, double bound) {
    if (play.loss() >= bound || isOverBudget()) {
      return bound;
    }
    playsTried++;
    List<String> draws = draws(unseen, play.refill(unseen));
    double loss = play.loss();
    wordsOnTheWay.add(play.word());
    for (int i = 0; i < draws.size() && loss < bound; i++) {
      String rack = Tiles.sorted(play.left().tiles() + draws.get(i));
      loss += leastLoss(rack, Tiles.minus(unseen, draws.get(i))) / draws.size();
    }
    wordsOnTheWay.remove(wordsOnTheWay.size() - 1);
    return loss;
  }

  /** The last rack has no budget, because its hint must be exact. */
  private boolean isOverBudget() {
    return !start.unseen().isEmpty() && playsTried >= MOST_PLAYS;
  }

  private double leastLoss(String rack, String unseen) {
    String key = key(rack, unseen);
    if (lossByPosition.containsKey(key)) {
      return lossByPosition.get(key);
    }
    double least = Tiles.ceiling(rack + unseen);
    for (Play play : playsByRack.computeIfAbsent(rack, this::plays)) {
      if (play.loss() >= least) {
        break;
      }
      if (!wordsOnTheWay.contains(play.word())) {
        least = Math.min(least, lossAfter(play, unseen, least));
      }
    }
    lossByPosition.put(key, least);
    return least;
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

  /** The most promising first. Before the last rack, it saves time to try only the best blanks. */
  private List<Play> plays(String rack) {
    int mostLoss = start.unseen().isEmpty() ? Position.ANY : 0;
    List<Play> plays =
        new Position(new Rack(rack), "", start.played()).plays(words, mostLoss, Position.ANY);
    plays.sort(Comparator.comparingInt(Play::loss).thenComparingInt(play -> play.left().size()));
    return plays;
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
