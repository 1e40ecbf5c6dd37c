package wordgame.saves;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.Set;

/**
 * Runs of daily deals that were finished with the built-in list: whenever that was, on any try, and
 * even with Q.
 */
public record Streaks(Set<LocalDate> days) {
  public static Streaks of(Tries tries, ZoneId zone) {
    Set<LocalDate> days = new HashSet<>();
    for (SavedGame saved : tries.games()) {
      Setup setup = saved.setup();
      if (saved.game().isOver() && setup.isRanked()) {
        // A game that was started with --seed, on the day of that seed, is the daily deal too.
        LocalDate day = setup.daily().orElse(saved.date(zone));
        if (setup.seed().getAsLong() == Setup.seedOf(day)) {
          days.add(day);
        }
      }
    }
    return new Streaks(days);
  }

  /** Today's game need not have been played yet. */
  public int current(LocalDate today) {
    return endingOn(days.contains(today) ? today : today.minusDays(1));
  }

  public int longest() {
    return days.stream().mapToInt(this::endingOn).max().orElse(0);
  }

  private int endingOn(LocalDate last) {
    int streak = 0;
    while (days.contains(last.minusDays(streak))) {
      streak++;
    }
    return streak;
  }
}
