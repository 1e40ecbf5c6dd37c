package wordgame;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import terminal.Text;
import wordgame.saves.HighScores;
import wordgame.saves.HighScores.Score;

/** The text of {@code --scores}. */
final class ScoresText {
  private ScoresText() {}

  static String of(HighScores scores, ZoneId zone) {
    if (scores.best().isEmpty()) {
      return "No scores yet. Finish a game with the full bag and the built-in word list.\n";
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
    return table.toString();
  }
}
