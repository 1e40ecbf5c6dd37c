package wordgame;

import java.io.IOException;
import java.util.Optional;
import java.util.Random;
import terminal.Terminal;
import terminal.Text;
import wordgame.coach.Par;
import wordgame.rules.Game;
import wordgame.saves.Archive;
import wordgame.saves.Clock;
import wordgame.saves.HighScores;
import wordgame.saves.SavedGame;
import wordgame.saves.Saver;
import wordgame.saves.Setup;
import wordgame.saves.Streaks;
import wordgame.saves.Tries;
import wordgame.text.DailyText;
import wordgame.text.Messages;

/** One sitting at a game, new or resumed: sees that it is saved, and has the last word. */
final class GameSession {
  private final Terminal terminal;
  private final Random random;
  private final Clock clock;
  private final Archive archive;

  /**
   * How a sitting ended.
   *
   * @param par as the review gave it, if it did
   */
  private record Result(Setup setup, WordList words, Game game, boolean saved, Optional<Par> par) {}

  GameSession(Terminal terminal, Random random, Clock clock, Archive archive) {
    this.terminal = terminal;
    this.random = random;
    this.clock = clock;
    this.archive = archive;
  }

  void playNew(Setup setup, WordList words) {
    Saver saver = archive.saverFor(setup);
    terminal.print(Messages.WELCOME);
    Result result = play(setup, Game.start(setup.deal()), words, saver);
    conclude(result, saver.started().orElse(clock.millis()));
  }

  /** The setup is the saved one, unless {@code --daily} has taken up a game with its seed. */
  void playOn(SavedGame saved, Setup setup, WordList words, Saver saver) {
    int played = saved.game().plays().size();
    terminal.println("Resuming your game, after " + Text.count(played, "word") + ".");
    conclude(play(setup, saved.game(), words, saver), saved.started());
  }

  private Result play(Setup setup, Game start, WordList words, Saver saver) {
    WordGame menu = new WordGame(words, start, terminal, random, saver);
    try {
      menu.takeTurns();
    } finally {
      saver.close(menu.game());
    }
    Optional<Par> par = Optional.empty();
    if (menu.game().isOver() || !terminal.screen().isTerminal()) {
      par = menu.review().par();
    } else {
      terminal.print(Messages.soFar(menu.game())); // A script still gets its final score.
    }
    return new Result(setup, words, menu.game(), saver.hasSavedAll(), par);
  }

  private void conclude(Result result, long started) {
    Setup setup = result.setup();
    boolean over = result.game().isOver();
    if (result.saved() && !over && setup.words().canBeReadAgain()) {
      terminal.println("The game is saved: start with --resume to go on with it.");
    }
    boolean couldCount = result.saved() && over && setup.isRanked();
    Optional<Tries> tries = couldCount || setup.daily().isPresent() ? tries() : Optional.empty();
    boolean replay = tries.isPresent() && tries.get().isReplay(setup.deal(), started);
    if (couldCount && replay) {
      terminal.println("Only your first try at a deal counts for scores, so this one does not.");
    } else if (couldCount && tries.isPresent() && HighScores.of(tries.get()).isBest(started)) {
      terminal.println("A new personal best! See your top ten with --scores.");
    }
    if (setup.seed().isPresent()) {
      terminal.println("Play this deal again with --seed " + setup.seed().getAsLong());
    }
    if (setup.daily().isPresent()) {
      tries.ifPresent(this::showStreak);
      terminal.println(lineToShare(result) + (replay ? ", replay" : ""));
    }
  }

  private Optional<Tries> tries() {
    try {
      return Optional.of(archive.all());
    } catch (IOException e) {
      archive.warn(e.getMessage());
      return Optional.empty();
    }
  }

  private void showStreak(Tries tries) {
    terminal.println(DailyText.streak(Streaks.of(tries, clock.zone()).current(clock.today())));
  }

  private static String lineToShare(Result result) {
    Game game = result.game();
    Optional<Par> par = Optional.empty();
    if (game.isOver()) {
      par = result.par().or(() -> Optional.of(Par.of(result.words().lexicon(), game.deal())));
    }
    return DailyText.share(result.setup(), game, par);
  }
}
