package wordgame.saves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import terminal.Text;
import wordgame.rules.Game;

/**
 * Keeps one game's file up to date. Each time it opens the file afresh and adds the lines that are
 * missing, so it does not matter if a write failed, or the file was deleted or replaced meanwhile.
 */
public final class SaveWriter {
  private static final int NOT_OURS = -1;

  private final SaveFolder folder;
  private final Setup setup;

  /** The header; or for a resumed game, all that its file held. */
  private List<String> opening = List.of();

  private final List<String> events = new ArrayList<>();
  private OptionalLong started = OptionalLong.empty();
  private boolean worthSaving;
  private Path file;
  private FileChannel channel;

  /** A writer for a new game, which makes no file until there is something to save. */
  public SaveWriter(SaveFolder folder, Setup setup) {
    this.folder = folder;
    this.setup = setup;
  }

  /** A writer that goes on with a saved game; none if another program is playing it. */
  public static Optional<SaveWriter> resume(SaveFolder folder, SavedGame saved) {
    SaveWriter writer = new SaveWriter(folder, saved.setup());
    writer.opening = saved.lines();
    writer.started = OptionalLong.of(saved.started());
    writer.worthSaving = true;
    writer.file = saved.file();
    try {
      if (writer.open() != saved.lines().size()) {
        writer.close();
        return Optional.empty();
      }
    } catch (IOException e) {
      // Play on. The first move will try again, and warn.
    }
    return Optional.of(writer);
  }

  /**
   * Notes an event, given the game that it led to. A game is saved from its first word, but a daily
   * one from its first draw, so that nobody can look through the bag and start again.
   */
  public void add(Event event, Game game) {
    events.add(event.line(game));
    worthSaving |= event == Event.WORD || event == Event.DRAW && setup.daily().isPresent();
  }

  /** Writes what is missing. The first time that this succeeds is when the try starts. */
  public void save(long now) throws IOException {
    if (!worthSaving) {
      return;
    }
    long start = started.orElse(now);
    if (started.isEmpty()) {
      close();
      opening = SavedGame.header(setup, start);
      file = folder.fileFor(start, 0);
    }
    int written = open();
    for (int copy = 1; written == NOT_OURS; copy++) {
      close();
      file = folder.fileFor(start, copy); // Neither game may overwrite the other.
      written = open();
    }
    List<String> lines = lines();
    append(Text.lines(lines.subList(written, lines.size())));
    started = OptionalLong.of(start);
  }

  public OptionalLong started() {
    return started;
  }

  public Path file() {
    return file;
  }

  public void close() {
    try (FileChannel closing = channel) {
      channel = null;
      if (closing != null && closing.size() == 0) {
        Files.delete(file);
      }
    } catch (IOException e) {
      // Nothing is buffered here, so nothing is lost.
    }
  }

  /** Puts the closed file with those of the finished games. */
  public void shelve() {
    folder.shelve(file, true);
  }

  private List<String> lines() {
    List<String> lines = new ArrayList<>(opening);
    lines.addAll(events);
    return lines;
  }

  /** Adds all of the text or none, since half a header would be reported as damage for ever. */
  private void append(String text) throws IOException {
    long end = channel.position();
    try {
      channel.truncate(end);
      Channels.newOutputStream(channel).write(text.getBytes(UTF_8));
    } catch (IOException e) {
      channel.truncate(end);
      throw e;
    }
  }

  /** Takes the file, goes past its last whole line, and says how many of our lines it has. */
  private int open() throws IOException {
    close();
    SaveFolder.create(file.getParent());
    channel = FileChannel.open(file, CREATE, READ, WRITE);
    if (!lock(channel)) {
      return NOT_OURS;
    }
    byte[] bytes = Channels.newInputStream(channel).readNBytes(SavedGame.LARGEST_FILE);
    channel.position(SavedGame.wholeLength(bytes));
    List<String> found = SavedGame.lines(bytes);
    return Collections.indexOfSubList(lines(), found) == 0 ? found.size() : NOT_OURS;
  }

  /**
   * Says whether the file is free, and if so holds it until it is closed, however that happens. A
   * lock on the whole file meets that of any release, and names no place that is too far for a
   * network folder.
   */
  static boolean lock(FileChannel channel) {
    try {
      FileLock lock = channel.tryLock();
      if (lock != null && File.separatorChar == '\\') {
        lock.release(); // Windows lets nobody read what is locked, so hold one byte past the end.
        lock = channel.tryLock(SavedGame.LARGEST_FILE, 1, false);
      }
      return lock != null;
    } catch (OverlappingFileLockException heldInThisProgram) {
      return false;
    } catch (IOException cannotLock) {
      return true; // Saving without a lock is better than not saving.
    }
  }
}
