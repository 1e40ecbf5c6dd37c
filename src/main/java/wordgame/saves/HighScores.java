package wordgame.saves;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import wordgame.rules.Game;

/**
 * The scores, worked out from the saved games each time. Only the first try at a deal counts,
 * however it was started, since a later one can copy the coach.
 */
public final class HighScores {
  private static final int SHOWN = 10;

  /** Better scores sort first. Of two that are equal, the earlier one keeps its place. */
  public record Score(Setup setup, int points, int hints, int words, boolean toTheEnd)
      implements Comparable<Score> {
    Score(Setup setup, Game game) {
      this(setup, game.score(), game.hints(), game.plays().size(), game.isPlayedToTheEnd());
    }

    @Override
    public int compareTo(Score other) {
      return Arrays.compare(rank(), other.rank());
    }

    private long[] rank() {
      return new long[] {-points, hints, words, setup.started()};
    }
  }

  /** When each deal was first started. */
  private final Map<String, Long> firstTries = new HashMap<>();

  private final List<Score> counted = new ArrayList<>();
  private final List<Path> unfinished = new ArrayList<>();
  private final Set<LocalDate> days = new HashSet<>();

  /** Reads every game; or given one to judge, stops on finding that it is a replay. */
  public HighScores(SaveFolder folder, Optional<Setup> judged) {
    List<Score> finished = new ArrayList<>();
    for (Path file : folder.allFiles()) {
      if (judged.isPresent() && isReplay(judged.get())) {
        break;
      }
      SavedGame saved = folder.read(file);
      if (saved != null) {
        Setup setup = saved.setup();
        if (!isReplay(setup)) {
          firstTries.put(setup.deal().tiles(), setup.started());
        }
        if (!saved.game().isOver()) {
          unfinished.add(file);
        } else if (setup.isRanked()) {
          finished.add(new Score(setup, saved.game()));
        }
      }
    }
    Collections.sort(finished);
    Set<String> deals = new HashSet<>(); // A sync tool can leave two copies of a game.
    for (Score score : finished) {
      if (!isReplay(score.setup()) && deals.add(score.setup().deal().tiles())) {
        counted.add(score);
      }
      if (score.setup().daily().isPresent()) {
        days.add(score.setup().daily().get());
      }
    }
  }

  public List<Path> unfinished() {
    return unfinished;
  }

  public boolean isReplay(Setup setup) {
    return firstTries.getOrDefault(setup.deal().tiles(), Long.MAX_VALUE) < setup.started();
  }

  public List<Score> best() {
    return counted.subList(0, Math.min(SHOWN, counted.size()));
  }

  /** Whether a game that has been saved heads the table. */
  public boolean isBest(Setup setup, Game game) {
    return !counted.isEmpty() && counted.get(0).compareTo(new Score(setup, game)) == 0;
  }

  /** The points of the games that were played until the tiles ran out. */
  public List<Integer> playedToTheEnd() {
    return counted.stream().filter(Score::toTheEnd).map(Score::points).toList();
  }

  /** Today's game need not have been played yet. */
  public int currentStreak(LocalDate today) {
    return streakTo(days.contains(today) ? today : today.minusDays(1));
  }

  public int longestStreak() {
    return days.stream()
        .filter(day -> !days.contains(day.plusDays(1)))
        .mapToInt(this::streakTo)
        .max()
        .orElse(0);
  }

  private int streakTo(LocalDate last) {
    int streak = 0;
    while (days.contains(last.minusDays(streak))) {
      streak++;
    }
    return streak;
  }
}
