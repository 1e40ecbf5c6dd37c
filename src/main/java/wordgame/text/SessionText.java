package wordgame.text;

import java.time.LocalDate;
import java.util.Optional;
import terminal.Text;
import wordgame.coach.Par;
import wordgame.rules.Game;
import wordgame.rules.Tiles;
import wordgame.saves.Setup;

/** What is said before a game's first menu, and after its review. */
public final class SessionText {
  public static final String WAITING =
      "An unfinished game is waiting: start with --resume to go on with it.\n";
  public static final String REPLAY =
      "This is a replay: only your first try at a deal counts for scores.\n";
  public static final String DID_NOT_COUNT =
      "Only your first try at a deal counts for scores, so this one does not.\n";
  public static final String BEST = "A new personal best! See your top ten with --scores.\n";
  public static final String BEST_UNAIDED = "Your best game without hints!\n";

  private static final String WELCOME =
      """
      Make words from your tiles. The aim is every point, in the fewest words.
      So throw no tile away, and keep a blank (_) for a Q or Z, worth 10 points.
      At the end, see if you beat par: the coach's points and words on the same deal.
      """;

  private SessionText() {}

  public static String greeting(Game game) {
    return game.turns().isEmpty()
        ? WELCOME
        : "Resuming your game, after " + Text.count(game.plays().size(), "word") + ".\n";
  }

  /** --resume takes the game that was started last, which need not be the daily one. */
  public static String saved(boolean isDaily, boolean hasOwnList) {
    String daily = hasOwnList ? "--daily and the same --words" : "--daily";
    String options = isDaily ? daily : "--resume";
    return "The game is saved: start with " + options + " to go on with it.\n";
  }

  public static String nothingToResume(boolean someWereSkipped) {
    return "There is no " + (someWereSkipped ? "other" : "unfinished") + " game to resume.\n";
  }

  public static String daily(LocalDate date) {
    return "The daily game for " + date + ".\n";
  }

  public static String finished(Setup daily, Game firstTry, Par par) {
    return "You have finished it already:\n" + share(daily, firstTry, Optional.of(par), false);
  }

  public static String openElsewhere(boolean isReplay) {
    return "Your " + (isReplay ? "replay" : "first try at it") + " is open in another window.\n";
  }

  public static String playAgain(long seed) {
    return "Play this deal again with --seed " + seed + "\n";
  }

  public static String streak(int days) {
    return "Daily streak: " + Text.count(days, "day");
  }

  /** The line to share. There is a par once the game is over. */
  public static String share(Setup setup, Game game, Optional<Par> par, boolean isReplay) {
    return ("Towers and Tiles " + setup.daily().orElseThrow() + ": ")
        + (game.score() + "/" + Tiles.ceiling(setup.deal().tiles()))
        + (" in " + Text.count(game.plays().size(), "word"))
        + (", " + Text.count(game.hints(), "hint"))
        + par.map(coach -> ", par " + coach.points() + " in " + coach.words()).orElse(", so far")
        + (setup.isRanked() ? "" : ", own word list")
        + (isReplay ? ", replay\n" : "\n");
  }
}
