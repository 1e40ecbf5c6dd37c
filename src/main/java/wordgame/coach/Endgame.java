package wordgame.coach;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wordgame.coach.Candidates.Scope;
import wordgame.coach.Candidates.Word;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Rack;
import wordgame.rules.Tiles;
import wordgame.words.Lexicon;

/**
 * Looks ahead to the end of the game, for the play with the least cost: the points lost, and a
 * small price for each word.
 *
 * <p>The method is expectimax. A rack costs what its best play does, and a play costs the mean of
 * the racks that it can draw. Three things keep that quick. Each step has a <i>bound</i>, the cost
 * of the best choice so far, and gives up on reaching it. A <i>memo</i> holds the racks that have
 * been solved, since many orders of play lead to the same one. And a <i>budget</i> of work ends the
 * search with the best play found. With an empty bag nothing is left to chance, and it is exact.
 */
final class Endgame {
  /** Work is counted in plays, not time, so that a hint is the same on every machine. */
  private static final int BUDGET = 25_000;

  /** A last rack must be exact, even with seven blanks. */
  private static final int BUDGET_FOR_LAST_RACK = 300_000;

  private static final int WORK_OF_A_RACK = 10;

  private static final double NO_BOUND = 1000;

  /** There is nearly always a safe play, and starting from a low bound cuts the others short. */
  private static final double[] FIRST_BOUNDS = {0.06, 0.5, NO_BOUND};

  /** Sums of fractions that differ by less than this are equal. */
  private static final double ROUNDING = 1e-9;

  /** The best play and its cost; or if none came under the bound, no play and the bound. */
  private record Outcome(Optional<Play> play, double cost) {}

  private final Candidates candidates;
  private final List<String> playedOnTheWay = new ArrayList<>();
  private final Map<String, Outcome> memo = new HashMap<>();
  private int budget;

  private Endgame(Candidates candidates, int budget) {
    this.candidates = candidates;
    this.budget = budget;
  }

  /** Looking ahead pays only once a play can empty the bag. */
  static boolean hasBegun(Position position) {
    return position.unseen().length() <= Rack.FULL_SIZE;
  }

  /** The best play that is fit to suggest, if the search finds one. */
  static Optional<Play> bestPlay(Lexicon words, Position position) {
    Endgame search = prepare(words, position, Scope.FIT_TO_SUGGEST);
    for (double bound : FIRST_BOUNDS) {
      Optional<Play> play = search.choose(position.rack(), position.unseen(), bound).play();
      if (play.isPresent()) {
        return play;
      }
    }
    return Optional.empty();
  }

  /** The points that any words at all must lose from a last rack; 0 if the search is cut short. */
  static int provedLoss(Lexicon words, Position lastRack) {
    Endgame search = prepare(words, lastRack, Scope.EVERY_WORD);
    double cost = search.costOfRack(lastRack.rack().tiles(), "", NO_BOUND);
    boolean proved = search.budget > 0 && search.candidates.areComplete();
    return proved ? (int) cost : 0;
  }

  /** Words that waste blanks are many, so they are let in only while they might help. */
  private static Endgame prepare(Lexicon words, Position position, Scope scope) {
    if (!position.unseen().isEmpty()) {
      return new Endgame(Candidates.of(words, position, scope, 0), BUDGET);
    }
    int mostWaste = position.rack().blanks() * Tiles.BEST_VALUE;
    for (int waste = 0; waste < mostWaste; waste += Tiles.BEST_VALUE) {
      Endgame search =
          new Endgame(Candidates.of(words, position, scope, waste), BUDGET_FOR_LAST_RACK);
      int loss = (int) search.costOfRack(position.rack().tiles(), "", NO_BOUND);
      if (loss <= waste) {
        return search;
      }
    }
    return new Endgame(Candidates.of(words, position, scope, mostWaste), BUDGET_FOR_LAST_RACK);
  }

  /** Tries each word that the rack can make. Of two that cost the same, the first one stays. */
  private Outcome choose(Rack rack, String unseen, double bound) {
    Outcome best = new Outcome(Optional.empty(), bound);
    int held = Candidates.bits(rack.tiles().replace("_", "QZ"));
    int blanksToWaste = candidates.waste() == 0 ? 0 : rack.blanks();
    for (Word word : candidates.words()) {
      if (word.leastCost() >= best.cost() || budget <= 0) {
        break;
      }
      int tilesLeft = rack.size() + unseen.length() - word.text().length();
      if (word.lacksAtMost(blanksToWaste, held)
          && word.text().length() <= rack.size()
          && word.leastCost() + Candidates.leastPrice(tilesLeft) < best.cost() - ROUNDING) {
        best = betterOf(best, word, rack, unseen);
      }
    }
    return best;
  }

  private Outcome betterOf(Outcome best, Word word, Rack rack, String unseen) {
    budget--;
    if (!rack.canMake(word.text()) || playedOnTheWay.contains(word.text())) {
      return best;
    }
    Play play = rack.play(word.text());
    double own = play.loss() + word.price();
    double cost = own + costAfter(play, unseen, best.cost() - own);
    return cost < best.cost() - ROUNDING ? new Outcome(Optional.of(play), cost) : best;
  }

  /** The mean cost of the racks that can follow a play; or at least the bound. */
  private double costAfter(Play play, String unseen, double bound) {
    List<String> draws = draws(unseen, play.refill(unseen));
    // Every rack is first taken to cost the least that any can, so the mean only rises.
    double least = Candidates.leastPrice(play.left().size() + unseen.length());
    double mean = least;
    playedOnTheWay.add(play.word());
    for (int i = 0; i < draws.size() && mean < bound; i++) {
      String rack = Tiles.sorted(play.left().tiles() + draws.get(i));
      // What this one rack would have to cost to bring the mean up to the bound.
      double room = least + (bound - mean) * draws.size() + ROUNDING;
      mean += (costOfRack(rack, Tiles.minus(unseen, draws.get(i)), room) - least) / draws.size();
    }
    playedOnTheWay.remove(play.word());
    return mean;
  }

  /** The cost of the best turn, which may be to throw the rack away; or at least the bound. */
  private double costOfRack(String rack, String unseen, double bound) {
    if (rack.isEmpty() || bound <= 0) {
      return 0;
    }
    budget -= WORK_OF_A_RACK;
    // After a draw, all that is left of the bag is the next rack.
    int thrown = Tiles.ceiling(rack);
    double toBeat = Math.min(bound, thrown + costOfRack(unseen, "", bound - thrown));
    String key = key(rack, unseen);
    Outcome known = memo.get(key);
    if (known == null || known.play().isEmpty() && known.cost() < toBeat) {
      known = choose(new Rack(rack), unseen, toBeat);
      memo.put(key, known);
    }
    return Math.min(toBeat, known.cost());
  }

  /** The words on the way to a rack matter only if they could come up again. */
  private String key(String rack, String unseen) {
    Rack remaining = new Rack(rack + unseen);
    StringBuilder key = new StringBuilder(rack + "/" + unseen);
    for (String word : playedOnTheWay) {
      if (remaining.canMake(word)) {
        key.append(" " + word);
      }
    }
    return key.toString();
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
