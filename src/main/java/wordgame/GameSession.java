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
    boolean mayCount = game.isOver() && setup.isRanked() && saver.hasSavedAll();
    // There may be thousands of saved games, so they are read only if they are needed.
    Optional<Tries> tries = mayCount || setup.daily().isPresent() ? readAll() : Optional.empty();
    boolean isReplay = tries.isPresent() && tries.get().isReplay(game.deal(), started);
    if (mayCount && tries.isPresent()) {
      showStanding(HighScores.of(tries.get()), started, isReplay);
    }
    if (setup.seed().isPresent()) {
      terminal.print(SessionText.playAgain(setup.seed().getAsLong()));
    }
    if (setup.daily().isPresent()) {
      tries.ifPresent(this::showStreak);
      Optional<Par> par = game.isOver() ? Optional.of(menu.par()) : Optional.empty();
      terminal.print(SessionText.share(setup, game, par, isReplay));
    }
  }

  private void showStanding(HighScores scores, long started, boolean isReplay) {
    if (isReplay) {
      terminal.print(SessionText.DID_NOT_COUNT);
    } else if (scores.isBest(started)) {
      terminal.print(SessionText.BEST);
    } else if (scores.isBestWithoutHints(started)) {
      terminal.print(SessionText.BEST_UNAIDED);
    }
  }

  private void showStreak(Tries tries) {
    int days = Streaks.of(tries, clock.zone()).current(clock.today());
    terminal.println(SessionText.streak(days));
  }

  /** None, with a warning, if the folder cannot be read. */
  private Optional<Tries> readAll() {
    try {
      return Optional.of(archive.readAllAndPutBackUnfinished());
    } catch (IOException e) {
      archive.warn(e.getMessage());
      return Optional.empty();
    }
  }
}
