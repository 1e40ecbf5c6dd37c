package wordgame.text;

import java.time.LocalDate;
import java.util.Optional;
import terminal.Text;
import wordgame.coach.Par;
import wordgame.rules.Game;
import wordgame.rules.Tiles;
import wordgame.saves.Setup;

/** The text that only the daily game has. */
public final class DailyText {
  public static final String REPLAY =
      "This is a replay: only your first try at a deal counts for scores.";

  private DailyText() {}

  public static String opening(LocalDate date) {
    return "The daily game for " + date + ".";
  }

  public static String streak(int days) {
    return "Daily streak: " + Text.count(days, "day");
  }

  /** The line to share. There is a par once the game is over. */
  public static String share(Setup setup, Game game, Optional<Par> par) {
    return ("Towers and Tiles " + setup.daily().orElseThrow() + ": ")
        + (game.score() + "/" + Tiles.ceiling(setup.deal().tiles()))
        + (" in " + Text.count(game.plays().size(), "word"))
        + (", " + Text.count(game.hints(), "hint"))
        + par.map(coach -> ", par " + coach.points() + " in " + coach.words()).orElse(", so far")
        + (setup.isRanked() ? "" : ", own word list");
  }
}
