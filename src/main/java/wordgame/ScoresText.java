package wordgame;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import terminal.Text;
import wordgame.rules.Bag;
import wordgame.rules.Tiles;
import wordgame.saves.HighScores;
import wordgame.saves.HighScores.Score;

/** The text of {@code --scores}. */
final class ScoresText {
  private ScoresText() {}

  static String of(HighScores scores, ZoneId zone, LocalDate today) {
    if (scores.best().isEmpty()) {
      return "No scores yet. Finish a new deal with the full bag and the built-in word list.\n";
    }
    StringBuilder table = new StringBuilder("     Points  Words  Hints  Date        Seed\n");
    int place = 1;
    for (Score score : scores.best()) {
      LocalDate date = LocalDate.ofInstant(Instant.ofEpochMilli(score.setup().started()), zone);
      table.append(Text.alignRight(place++ + ".", 4));
      for (int number : List.of(score.points(), score.words(), score.hints())) {
        table.append(Text.alignRight(Integer.toString(number), 7));
      }
      table.append("  " + date + "  " + score.setup().seed().getAsLong() + "\n");
    }
    return table
        + "\n"
        + totals(scores.playedToTheEnd())
        + ("Daily streak: " + Text.count(scores.currentStreak(today), "day"))
        + ("   Longest: " + Text.count(scores.longestStreak(), "day") + "\n");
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
}
