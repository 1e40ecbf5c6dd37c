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
    try {
      if (terminal.screen().isTerminal()) {
        Tries tries = seedWasChosen ? archive.current(setup.deal()) : archive.current();
        mentionAnyWaiting(tries);
        if (setup.isRanked() && tries.first(setup.deal()).isPresent()) {
          terminal.println(SessionText.REPLAY);
        }
      }
    } catch (IOException e) {
      // That matters only once there is something to save, which has its own warning.
    }
    playNew(setup, words);
  }

  /** Goes on with the earliest unfinished try at the day's deal, or else starts a new one. */
  void daily(Setup setup, WordList words) {
    terminal.print(SessionText.daily(setup.daily().orElseThrow()));
    Tries tries = triesAt(setup.deal());
    for (SavedGame saved : tries.like(setup)) {
      boolean isReplay = tries.isReplay(setup.deal(), saved.started());
      if (!saved.game().isOver()) {
        Optional<Saver> saver = archive.saverFor(saved);
        if (saver.isPresent()) {
          terminal.print(isReplay ? SessionText.REPLAY : "");
          session.play(setup, words, saved.game(), saver.get());
          return;
        }
        terminal.print(SessionText.openElsewhere(isReplay));
      } else if (!isReplay) {
        Par par = Par.of(words.lexicon(), setup.deal());
        terminal.print(SessionText.finished(setup, saved.game(), par));
      }
    }
    if (tries.first(setup.deal()).isPresent()) {
      terminal.println(SessionText.REPLAY);
    } else if (terminal.screen().isTerminal()) {
      mentionAnyWaiting(tries);
    }
    playNew(setup, words);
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
        announce(saved, tries);
        session.play(saved.setup(), words.get(), saved.game(), saver.get());
        return;
      }
      archive.skip(saved.file(), "it is being played in another window");
    }
    terminal.print(SessionText.nothingToResume(!waiting.isEmpty()));
  }

  private void playNew(Setup setup, WordList words) {
    session.play(setup, words, Game.start(setup.deal()), archive.saverFor(setup));
  }

  private void announce(SavedGame saved, Tries tries) {
    Setup setup = saved.setup();
    setup.daily().ifPresent(date -> terminal.print(SessionText.daily(date)));
    boolean matters =
        setup.daily().isPresent() || setup.isRanked() && terminal.screen().isTerminal();
    if (matters && tries.isReplay(setup.deal(), saved.started())) {
      terminal.print(SessionText.REPLAY);
    }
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
      return Tries.UNKNOWN;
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
