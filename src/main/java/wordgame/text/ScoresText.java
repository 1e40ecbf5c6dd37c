package wordgame.text;

import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import terminal.Text;
import wordgame.rules.Bag;
import wordgame.rules.Tiles;
import wordgame.saves.Clock;
import wordgame.saves.HighScores;
import wordgame.saves.HighScores.Score;
import wordgame.saves.SavedGame;
import wordgame.saves.Streaks;
import wordgame.saves.Tries;

/** The text of {@code --scores}. */
public final class ScoresText {
  private static final String NO_SCORES =
      """
      No scores yet. To get one, play at least one word on a new deal, and end the
      game. It must have the full bag and the built-in word list.
      """;

  private ScoresText() {}

  public static String of(Tries tries, Clock clock) {
    HighScores scores = HighScores.of(tries);
    Streaks streaks = Streaks.of(tries, clock.zone());
    if (scores.best().isEmpty()) {
      return NO_SCORES + (streaks.days().isEmpty() ? "" : streaks(streaks, clock));
    }
    return table(scores.best(), clock.zone())
        + "\n"
        + totals(scores.playedToTheEnd())
        + streaks(streaks, clock);
  }

  private static String table(List<Score> best, ZoneId zone) {
    StringBuilder table = new StringBuilder("     Points  Words  Hints  Date        Seed\n");
    int place = 1;
    for (Score score : best) {
      table.append(Text.alignRight(place++ + ".", 4));
      for (int number : List.of(score.points(), score.words(), score.hints())) {
        table.append(Text.alignRight(Integer.toString(number), 7));
      }
      SavedGame saved = score.saved();
      table.append("  " + saved.date(zone) + "  " + saved.setup().seed().getAsLong() + "\n");
    }
    return table.toString();
  }

  private static String totals(List<Integer> points) {
    String games = "Games played to the end: " + points.size();
    if (points.isEmpty()) {
      return games + "\n";
    }
    double mean = points.stream().mapToInt(Integer::intValue).average().orElseThrow();
    int perfect = Collections.frequency(points, Tiles.ceiling(Bag.FULL));
    return games + String.format(Locale.ROOT, "   Mean: %.1f   Perfect: %d\n", mean, perfect);
  }

  private static String streaks(Streaks streaks, Clock clock) {
    return SessionText.streak(streaks.current(clock.today()))
        + ("   Longest: " + Text.count(streaks.longest(), "day") + "\n")
        + "A streak counts daily deals in a row in which you drew tiles and ended the game,\n"
        + "even with no word, or on a later day.\n";
  }
}
