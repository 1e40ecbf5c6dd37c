package wordgame.saves;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import wordgame.lists.FileErrors;
import wordgame.rules.Game;

/**
 * Saves a game after every move. Each time it opens the file afresh and adds the lines that are
 * missing, so it does not matter if a write failed, or the file was deleted or replaced meanwhile.
 */
final class Autosave implements Saver {
  private final SaveFolder folder;
  private final Setup setup;
  private final Clock clock;
  private final Consumer<String> warner;

  /** The header; or for a resumed game, all that its file held. */
  private List<String> opening = List.of();

  private final List<String> events = new ArrayList<>();
  private OptionalLong started = OptionalLong.empty();
  private boolean worthSaving;
  private boolean failing;
  private Path path;

  /** The file stays open between moves, for its lock. */
  private Optional<SaveFile> held = Optional.empty();

  Autosave(SaveFolder folder, Setup setup, Clock clock, Consumer<String> warner) {
    this.folder = folder;
    this.setup = setup;
    this.clock = clock;
    this.warner = warner;
  }

  /** Takes up a saved game, unless another window is playing it. */
  boolean tryResume(SavedGame saved) {
    opening = saved.lines();
    started = OptionalLong.of(saved.started());
    worthSaving = true;
    path = saved.file();
    try {
      SaveFile file = reopen();
      if (!file.tryLock() || !file.readLines().equals(opening)) {
        release();
        return false;
      }
    } catch (IOException e) {
      // Play on. The first move will try again, and warn.
    }
    return true;
  }

  /**
   * A game is saved from its first word, but a daily one from its first draw, so that starting
   * --daily again does not wipe out a look through the bag. A look with --seed goes unnoticed.
   */
  @Override
  public void happened(Event event, Game game) {
    events.add(event.line(game));
    worthSaving |= event == Event.WORD || event == Event.DRAW && setup.daily().isPresent();
    save();
  }

  @Override
  public void close(Game game) {
    save(); // The file may have gone since the last move.
    release();
    if (hasSavedAll() && game.isOver()) {
      folder.shelve(path);
    }
  }

  @Override
  public boolean hasSavedAll() {
    return started.isPresent() && !failing;
  }

  @Override
  public boolean canResume(Game game) {
    return hasSavedAll() && !game.isOver() && setup.words().canBeReadAgain();
  }

  @Override
  public OptionalLong started() {
    return started;
  }

  /** When saving starts to fail it warns, and keeps trying. */
  private void save() {
    try {
      if (worthSaving) {
        write();
      }
      failing = false;
    } catch (IOException e) {
      if (!failing) {
        warner.accept("Warning: cannot save to " + path + ": " + FileErrors.cause(e) + ".");
      }
      failing = true;
    }
  }

  /** The first time that this succeeds is when the try starts. */
  private void write() throws IOException {
    long start = started.orElse(clock.millis());
    if (started.isEmpty()) {
      opening = SavedGame.header(setup, start);
      path = folder.fileFor(start, 0);
    }
    for (int copy = 1; !tryToComplete(reopen()); copy++) {
      path = folder.fileFor(start, copy); // Neither game may overwrite the other.
    }
    started = OptionalLong.of(start);
  }

  /** Adds what the file lacks, unless it is another window's, or its game went another way. */
  private boolean tryToComplete(SaveFile file) throws IOException {
    if (!file.tryLock()) {
      return false;
    }
    List<String> lines = new ArrayList<>(opening);
    lines.addAll(events);
    List<String> found = file.readLines();
    boolean isOurs = Collections.indexOfSubList(lines, found) == 0;
    if (isOurs) {
      file.append(lines.subList(found.size(), lines.size()));
    }
    return isOurs;
  }

  private SaveFile reopen() throws IOException {
    release();
    held = Optional.of(SaveFile.open(path));
    return held.get();
  }

  private void release() {
    if (held.isPresent()) {
      held.get().close();
    }
    held = Optional.empty();
  }
}
