package wordgame;

import java.io.IOException;
import java.util.Optional;
import java.util.Random;
import terminal.Terminal;
import wordgame.coach.Par;
import wordgame.rules.Game;
import wordgame.saves.Archive;
import wordgame.saves.Clock;
import wordgame.saves.HighScores;
import wordgame.saves.Saver;
import wordgame.saves.Setup;
import wordgame.saves.Streaks;
import wordgame.saves.Tries;
import wordgame.text.SessionText;

/** Plays one game, new or resumed, and then says how it stands among the saved ones. */
final class GameSession {
  private final Terminal terminal;
  private final Random random;
  private final Clock clock;
  private final Archive archive;
  private final String wayBack;
  private Tries tries = Tries.UNKNOWN;

  GameSession(Terminal terminal, Random random, Clock clock, Archive archive, String wayBack) {
    this.terminal = terminal;
    this.random = random;
    this.clock = clock;
    this.archive = archive;
    this.wayBack = wayBack;
  }

  void play(Setup setup, WordList words, Game start, Saver saver) {
    WordGame menu = new WordGame(words, start, terminal, random, saver, wayBack);
    menu.play();
    Game game = menu.game();
    long started = saver.started().orElse(clock.millis());
    if (game.isOver() && setup.isRanked() && saver.hasSavedAll()) {
      showStanding(game, started);
    }
    if (setup.seed().isPresent()) {
      terminal.print(SessionText.playAgain(setup.seed().getAsLong()));
    }
    if (setup.daily().isPresent()) {
      showStreak();
      Optional<Par> par = game.isOver() ? Optional.of(menu.par()) : Optional.empty();
      terminal.print(SessionText.share(setup, game, par, tries().isReplay(game.deal(), started)));
    }
  }

  private void showStanding(Game game, long started) {
    HighScores scores = HighScores.of(tries());
    if (tries().isReplay(game.deal(), started)) {
      terminal.print(SessionText.DID_NOT_COUNT);
    } else if (scores.isBest(started)) {
      terminal.print(SessionText.BEST);
    } else if (scores.isBestWithoutHints(started)) {
      terminal.print(SessionText.BEST_UNAIDED);
    }
  }

  private void showStreak() {
    if (tries() != Tries.UNKNOWN) {
      int days = Streaks.of(tries(), clock.zone()).current(clock.today());
      terminal.println(SessionText.streak(days));
    }
  }

  /** Every saved game. There may be thousands, so they are read only if needed, and kept. */
  private Tries tries() {
    try {
      if (tries == Tries.UNKNOWN) {
        tries = archive.readAllAndPutBackUnfinished();
      }
    } catch (IOException e) {
      archive.warn(e.getMessage());
    }
    return tries;
  }
}
