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
import wordgame.text.DailyText;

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

  void begin(Setup setup, WordList words) {
    try {
      if (terminal.screen().isTerminal()) {
        mentionAnyWaiting(archive.current());
      }
    } catch (IOException e) {
      // That matters only once there is something to save, which has its own warning.
    }
    session.playNew(setup, words);
  }

  /** Goes on with the first try at the day's deal if it can, and otherwise starts a new game. */
  void daily(Setup setup, WordList words) {
    terminal.println(DailyText.opening(setup.daily().orElseThrow()));
    Tries tries = triesAt(setup.deal());
    Optional<SavedGame> first = tries.first(setup.deal());
    if (first.isEmpty()) {
      if (terminal.screen().isTerminal()) {
        mentionAnyWaiting(tries);
      }
      session.playNew(setup, words);
      return;
    }
    Setup earlier = first.get().setup();
    Game game = first.get().game();
    boolean alike = earlier.seed().isPresent() && earlier.words().equals(setup.words());
    if (alike && game.isOver()) {
      terminal.println("You have finished it already:");
      terminal.println(
          DailyText.share(setup, game, Optional.of(Par.of(words.lexicon(), game.deal()))));
    } else if (alike) {
      Optional<Saver> saver = archive.saverFor(first.get());
      if (saver.isPresent()) {
        session.playOn(first.get(), setup, words, saver.get());
        return;
      }
      terminal.println("Your first try at it is open in another window.");
    }
    terminal.println(DailyText.REPLAY + "\n");
    session.playNew(setup, words);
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
        session.playOn(saved, saved.setup(), words.get(), saver.get());
        return;
      }
      archive.skip(saved.file(), "it is being played in another window");
    }
    terminal.println(
        "There is no " + (waiting.isEmpty() ? "unfinished" : "other") + " game to resume.");
  }

  private void announce(SavedGame saved, Tries tries) {
    if (saved.setup().daily().isPresent()) {
      terminal.println(DailyText.opening(saved.setup().daily().get()));
      if (tries.isReplay(saved.setup().deal(), saved.started())) {
        terminal.println(DailyText.REPLAY);
      }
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
      return new Tries(List.of());
    }
  }

  private void mentionAnyWaiting(Tries tries) {
    for (SavedGame saved : tries.unfinished()) {
      if (saved.setup().words().canBeReadAgain()) {
        terminal.println("An unfinished game is waiting: start with --resume to go on with it.");
        return;
      }
    }
  }
}
