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
import wordgame.rules.Game;

/**
 * Keeps one game's file up to date. Each time it opens the file afresh and adds the lines that are
 * missing, so it does not matter if a write failed, or the file was deleted or replaced meanwhile.
 */
public final class SaveWriter {
  private static final int NOT_OURS = -1;

  private final SaveFolder folder;
  private final Setup setup;
  private final List<String> lines;
  private Path file;
  private FileChannel channel;
  private boolean begun;
  private boolean upToDate;

  /** A writer for a new game, whose file is made at its first valid word. */
  public SaveWriter(SaveFolder folder, Setup setup) {
    this(folder, setup, SavedGame.header(setup), folder.fileFor(setup, 0));
  }

  private SaveWriter(SaveFolder folder, Setup setup, List<String> lines, Path file) {
    this.folder = folder;
    this.setup = setup;
    this.lines = new ArrayList<>(lines);
    this.file = file;
  }

  /** A writer that goes on with a saved game, unless another program is playing it. */
  public static SaveWriter resume(SaveFolder folder, SavedGame saved) throws IOException {
    SaveWriter writer = new SaveWriter(folder, saved.setup(), saved.lines(), saved.file());
    writer.begun = true;
    try {
      if (writer.open() == saved.lines().size()) {
        return writer;
      }
    } catch (IOException e) {
      return writer; // Play on. The first move will try again, and warn.
    }
    writer.close();
    throw new IOException("it is being played in another window");
  }

  /** Notes an event, given the game that it led to. */
  public void add(Event event, Game game) {
    lines.add(event.line(game));
    begun |= event == Event.WORD;
  }

  public void save() throws IOException {
    if (!begun) {
      return;
    }
    upToDate = false;
    int written = open();
    for (int copy = 1; written == NOT_OURS; copy++) {
      close();
      file = folder.fileFor(setup, copy); // Neither game may overwrite the other.
      written = open();
    }
    long end = channel.position();
    try {
      channel.truncate(end);
      for (String line : lines.subList(written, lines.size())) {
        Channels.newOutputStream(channel).write((line + "\n").getBytes(UTF_8));
      }
    } catch (IOException e) {
      channel.truncate(end); // Half a header would be reported as damage for ever.
      throw e;
    }
    upToDate = true;
  }

  public Path file() {
    return file;
  }

  public boolean isUpToDate() {
    return upToDate;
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
    return Collections.indexOfSubList(lines, found) == 0 ? found.size() : NOT_OURS;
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
