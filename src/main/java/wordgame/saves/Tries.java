package wordgame.saves;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wordgame.rules.Bag;

/**
 * Which games the saved files are, and which of those is each deal's first try.
 *
 * <p>A try starts when it is first saved. Files with the same start and deal are copies of one
 * game, such as a sync tool leaves, and the true one is a finished one, or else the longest. The
 * earliest try at a deal is its first, however it was started and whether or not it is over. Any
 * other is a replay, which can copy the coach.
 */
public final class Tries {
  private static final Comparator<SavedGame> EARLIEST_THEN_TRUEST =
      new Comparator<>() {
        @Override
        public int compare(SavedGame one, SavedGame other) {
          if (one.started() != other.started()) {
            return Long.compare(one.started(), other.started());
          }
          int finished = Boolean.compare(other.game().isOver(), one.game().isOver());
          return finished != 0 ? finished : other.lines().size() - one.lines().size();
        }
      };

  public static final Tries EMPTY = new Tries(List.of());

  private final List<SavedGame> games;
  private final Map<String, SavedGame> firstByDeal = new HashMap<>();

  public Tries(List<SavedGame> files) {
    List<SavedGame> sorted = new ArrayList<>(files);
    sorted.sort(EARLIEST_THEN_TRUEST);
    Map<String, SavedGame> withoutCopies = new LinkedHashMap<>();
    for (SavedGame saved : sorted) {
      String deal = saved.setup().deal().tiles();
      withoutCopies.putIfAbsent(saved.started() + deal, saved);
      firstByDeal.putIfAbsent(deal, saved);
    }
    games = List.copyOf(withoutCopies.values());
  }

  /** Each game once, the earliest first. */
  public List<SavedGame> games() {
    return games;
  }

  public Optional<SavedGame> first(Bag deal) {
    return Optional.ofNullable(firstByDeal.get(deal.tiles()));
  }

  /** The tries that have this setup's seed and word list, the earliest first. */
  public List<SavedGame> like(Setup setup) {
    return games.stream()
        .filter(saved -> saved.setup().seed().equals(setup.seed()))
        .filter(saved -> saved.setup().words().equals(setup.words()))
        .toList();
  }

  /** Whether a try that started at this time is not the deal's first. */
  public boolean isReplay(Bag deal, long started) {
    return first(deal).isPresent() && first(deal).get().started() < started;
  }

  /** The games that can go on, the latest first. */
  public List<SavedGame> unfinished() {
    List<SavedGame> unfinished = new ArrayList<>();
    for (SavedGame saved : games) {
      if (!saved.game().isOver()) {
        unfinished.add(saved);
      }
    }
    Collections.reverse(unfinished);
    return unfinished;
  }
}
