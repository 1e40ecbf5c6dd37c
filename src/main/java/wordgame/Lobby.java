package wordgame;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import terminal.Terminal;
import wordgame.coach.Par;
import wordgame.lists.WordFile.WhenUnsure;
import wordgame.rules.Bag;
import wordgame.rules.Game;
import wordgame.saves.Archive;
import wordgame.saves.SavedGame;
import wordgame.saves.Saver;
import wordgame.saves.Setup;
import wordgame.saves.Tries;
import wordgame.saves.WordSource;
import wordgame.text.SessionText;

/** Decides which game is played, a new one or a saved one, and tells the player. */
final class Lobby {
  private final Terminal terminal;
  private final Archive archive;
  private final GameSession session;

  Lobby(Terminal terminal, Archive archive, GameSession session) {
    this.terminal = terminal;
    this.archive = archive;
    this.session = session;
  }

  /** Only a chosen seed can be a replay, and finding out means reading the finished games. */
  void begin(Setup setup, WordList words, boolean seedWasChosen) {
    Tries tries = Tries.EMPTY;
    try {
      if (terminal.screen().isTerminal()) {
        tries = seedWasChosen ? archive.current(setup.deal()) : archive.current();
        mentionAnyWaiting(tries);
      }
    } catch (IOException e) {
      // That matters only once there is something to save, which has its own warning.
    }
    playNew(setup, words, tries);
  }

  /** Goes on with the day's deal where it was left, or else starts a new try at it. */
  void daily(Setup setup, WordList words) {
    terminal.print(SessionText.daily(setup.daily().orElseThrow()));
    Tries tries = triesAt(setup.deal());
    showAnyResult(setup, words, tries);
    if (!tryToGoOn(setup, words, tries)) {
      if (terminal.screen().isTerminal() && tries.first(setup.deal()).isEmpty()) {
        mentionAnyWaiting(tries);
      }
      playNew(setup, words, tries);
    }
  }

  /** Goes on with the latest unfinished game that can be played. */
  void resume() throws IOException {
    Tries tries = archive.current();
    List<SavedGame> waiting = tries.unfinished();
    for (SavedGame saved : waiting) {
      Optional<WordList> words = wordsOf(saved);
      if (words.isEmpty()) {
        continue;
      }
      Optional<Saver> saver = archive.saverFor(saved);
      if (saver.isPresent()) {
        saved.setup().daily().ifPresent(date -> terminal.print(SessionText.daily(date)));
        play(saved.setup(), words.get(), saved.game(), saver.get(), tries);
        return;
      }
      archive.skip(saved.file(), "it is being played in another window");
    }
    terminal.print(SessionText.nothingToResume(!waiting.isEmpty()));
  }

  /** How the first try at the day's deal ended, if it has. */
  private void showAnyResult(Setup setup, WordList words, Tries tries) {
    for (SavedGame saved : tries.like(setup)) {
      if (saved.game().isOver() && !tries.isReplay(setup.deal(), saved.started())) {
        Par par = Par.of(words.lexicon(), setup.deal());
        terminal.print(SessionText.finished(setup, saved.game(), par));
      }
    }
  }

  /** Plays the earliest unfinished try that no other window has, and says whether there was one. */
  private boolean tryToGoOn(Setup setup, WordList words, Tries tries) {
    for (SavedGame saved : tries.like(setup)) {
      if (!saved.game().isOver()) {
        Optional<Saver> saver = archive.saverFor(saved);
        if (saver.isPresent()) {
          play(setup, words, saved.game(), saver.get(), tries);
          return true;
        }
        terminal.print(SessionText.openElsewhere(tries.isReplay(setup.deal(), saved.started())));
      }
    }
    return false;
  }

  private void playNew(Setup setup, WordList words, Tries tries) {
    play(setup, words, Game.start(setup.deal()), archive.saverFor(setup), tries);
  }

  /** A replay is announced in a daily game, and at a terminal in any game that could count. */
  private void play(Setup setup, WordList words, Game game, Saver saver, Tries tries) {
    boolean isNew = saver.started().isEmpty();
    boolean isReplay =
        isNew
            ? tries.first(setup.deal()).isPresent()
            : tries.isReplay(setup.deal(), saver.started().getAsLong());
    boolean matters =
        setup.daily().isPresent() || setup.isRanked() && terminal.screen().isTerminal();
    if (isReplay && matters) {
      terminal.print(isNew ? SessionText.REPLAY + "\n" : SessionText.REPLAY);
    }
    session.play(setup, words, game, saver);
  }

  /** None, with a warning, if the game's own list cannot be read. */
  private Optional<WordList> wordsOf(SavedGame saved) {
    if (!(saved.setup().words() instanceof WordSource.InFile list)) {
      return Optional.of(WordList.builtIn());
    }
    String cause =
        "its word list, " + list.path() + ", must be put back first (or delete this game)";
    try {
      if (list.canBeReadAgain()) {
        return Optional.of(WordList.read(list.path(), WhenUnsure.GUESS));
      }
    } catch (IOException e) {
      cause = e.getMessage();
    }
    archive.skip(saved.file(), cause);
    return Optional.empty();
  }

  private Tries triesAt(Bag deal) {
    try {
      return archive.current(deal);
    } catch (IOException e) {
      archive.warn(e.getMessage());
      return Tries.EMPTY;
    }
  }

  private void mentionAnyWaiting(Tries tries) {
    for (SavedGame saved : tries.unfinished()) {
      if (saved.setup().words().canBeReadAgain()) {
        terminal.print(SessionText.WAITING);
        return;
      }
    }
  }
}
