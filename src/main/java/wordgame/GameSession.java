package wordgame;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import terminal.Terminal;
import terminal.Text;
import wordgame.WordGame.Listener;
import wordgame.rules.Game;
import wordgame.rules.Tiles;
import wordgame.saves.HighScores;
import wordgame.saves.SaveFolder;
import wordgame.saves.SaveFolder.Skipped;
import wordgame.saves.SaveWriter;
import wordgame.saves.SavedGame;
import wordgame.saves.Setup;

/** One sitting at a game, new or resumed: sees that it is saved, and has the last word. */
final class GameSession {
  private final Terminal terminal;
  private final Random random;
  private final SaveFolder folder;
  private final boolean saving;

  GameSession(Terminal terminal, Random random, SaveFolder folder, boolean saving) {
    this.terminal = terminal;
    this.random = random;
    this.folder = folder;
    this.saving = saving;
  }

  /** Starts a game, unless it is a daily one that has been started already. */
  void begin(Setup setup, WordList words) {
    if (setup.daily().isPresent()) {
      for (SavedGame saved : folder.unfinished()) {
        if (saved.setup().daily().equals(setup.daily())
            && saved.setup().wordFile().equals(setup.wordFile())
            && resume(saved)) {
          return;
        }
      }
    }
    if (terminal.screen().isTerminal() && isOneWaiting()) {
      terminal.println("An unfinished game is waiting: start with --resume to go on with it.");
    }
    warnOfSkipped();
    play(setup, Game.start(setup.deal()), words, saving ? listenerFor(setup) : Listener.NONE);
  }

  /** Goes on with the latest unfinished game that can be played. */
  void resume() {
    List<SavedGame> waiting = folder.unfinished();
    for (SavedGame saved : waiting) {
      if (resume(saved)) {
        return;
      }
    }
    warnOfSkipped();
    terminal.println(
        "There is no " + (waiting.isEmpty() ? "unfinished" : "other") + " game to resume.");
  }

  void showScores(ZoneId zone, LocalDate today) {
    terminal.print(ScoresText.of(scores(Optional.empty()), zone, today));
  }

  private Listener listenerFor(Setup setup) {
    if (!folder.isNowhere() && setup.hasItsWords()) {
      return new Autosave(folder, new SaveWriter(folder, setup), terminal);
    }
    String cause =
        folder.isNowhere()
            ? Messages.noFolder(folder)
            : "the word list is not a file that can be read again";
    terminal.warn("Warning: cannot save, as " + cause + ".");
    return Listener.NONE;
  }

  /** Plays on, or says that this game has to be skipped. */
  private boolean resume(SavedGame saved) {
    WordList words;
    Listener listener;
    try {
      words = wordsOf(saved.setup());
      listener =
          saving ? new Autosave(folder, SaveWriter.resume(folder, saved), terminal) : Listener.NONE;
    } catch (IOException e) {
      folder.skip(saved.file(), e.getMessage());
      return false;
    }
    warnOfSkipped();
    Game game = saved.game();
    terminal.println("Resuming your game, after " + Text.count(game.plays().size(), "word") + ".");
    play(saved.setup(), game, words, listener);
    return true;
  }

  private static WordList wordsOf(Setup setup) throws IOException {
    Path list = setup.wordFile().orElse(null);
    if (!setup.hasItsWords()) {
      throw new IOException(
          "its word list, " + list + ", must be put back first (or delete this game)");
    }
    return list == null ? WordList.builtIn() : WordList.read(list);
  }

  private boolean isOneWaiting() {
    for (SavedGame saved : folder.unfinished()) {
      if (saved.setup().hasItsWords()) {
        return true;
      }
    }
    return false;
  }

  private void play(Setup setup, Game start, WordList words, Listener listener) {
    WordGame menu = new WordGame(words, start, terminal, random, listener);
    boolean saved;
    try {
      menu.play();
    } finally {
      saved = listener.close(menu.game());
    }
    Game game = menu.game();
    if (saved && !game.isOver() && setup.hasItsWords()) {
      terminal.println("The game is saved: start with --resume to go on with it.");
    }
    if (setup.seed().isPresent()) {
      conclude(setup, game, saved && game.isOver() && setup.isRanked());
    }
  }

  private void conclude(Setup setup, Game game, boolean couldCount) {
    boolean replay = false;
    if (couldCount || setup.daily().isPresent()) {
      HighScores scores = scores(Optional.of(setup));
      replay = scores.isReplay(setup);
      if (couldCount && replay) {
        terminal.println("Only your first try at a deal counts for scores, so this one does not.");
      } else if (couldCount && scores.isBest(setup, game)) {
        terminal.println("A new personal best! See your top ten with --scores.");
      }
    }
    terminal.println("Play this deal again with --seed " + setup.seed().getAsLong());
    if (setup.daily().isPresent()) {
      terminal.println(lineToShare(setup, game) + (replay ? ", replay" : ""));
    }
  }

  private HighScores scores(Optional<Setup> judged) {
    HighScores scores = new HighScores(folder, judged);
    for (Path file : saving ? scores.unfinished() : List.<Path>of()) {
      folder.shelve(file, false); // A power cut can take the last lines of a finished game.
    }
    warnOfSkipped();
    return scores;
  }

  private void warnOfSkipped() {
    for (Skipped skipped : folder.takeSkipped()) {
      terminal.warn("Warning: skipped " + skipped.file() + ": " + skipped.cause() + ".");
    }
  }

  private static String lineToShare(Setup setup, Game game) {
    return ("Towers and Tiles " + setup.daily().get() + ": ")
        + (game.score() + "/" + Tiles.ceiling(setup.deal().tiles()))
        + (" in " + Text.count(game.plays().size(), "word"))
        + (", " + Text.count(game.hints(), "hint"))
        + (game.isOver() ? "" : ", so far")
        + (setup.wordFile().isPresent() ? ", own word list" : "");
  }
}
