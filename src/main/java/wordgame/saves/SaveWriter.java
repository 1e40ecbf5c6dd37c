package wordgame.saves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import wordgame.rules.Game;

/**
 * Appends to one game's file, and holds a lock on it meanwhile. The system drops the lock however
 * the program ends. After a failure, the unwritten lines are tried again each move.
 */
public final class SaveWriter {
  /** Windows will not let others read what is locked, so lock a byte far past the end. */
  private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

  private final Path file;
  private final StringBuilder unwritten = new StringBuilder();
  private FileChannel channel;
  private long length;

  private SaveWriter(Path file, long length) {
    this.file = file;
    this.length = length;
  }

  /** A writer for a new game. The file is made at the first valid word. */
  public static SaveWriter create(Path file, Setup setup) {
    SaveWriter writer = new SaveWriter(file, 0);
    writer.unwritten.append(SavedGame.header(setup));
    return writer;
  }

  /** A writer that goes on with a saved game, unless another program is playing it. */
  public static SaveWriter resume(SavedGame saved) throws IOException {
    SaveWriter writer = new SaveWriter(saved.file(), saved.soundBytes());
    try {
      if (writer.open() && writer.channel.size() == saved.fileBytes()) {
        return writer;
      }
    } catch (IOException e) {
      writer.close(); // Play on. The first move will try again, and warn.
      return writer;
    }
    writer.close();
    throw new IOException("it is being played in another window");
  }

  /** Adds an event, given the game that it led to. */
  public void add(Event event, Game game) throws IOException {
    unwritten.append(event.line(game)).append('\n');
    if (length > 0 || !game.plays().isEmpty()) {
      write();
    }
  }

  public Path file() {
    return file;
  }

  public boolean holdsWholeGame() {
    return unwritten.isEmpty();
  }

  public void close() {
    try {
      if (channel != null) {
        channel.close();
        channel = null;
      }
    } catch (IOException e) {
      // Nothing is buffered here, so nothing is lost.
    }
  }

  private boolean open() throws IOException {
    if (length == 0) {
      Files.createDirectories(file.getParent());
    }
    channel =
        length == 0 ? FileChannel.open(file, WRITE, CREATE_NEW) : FileChannel.open(file, WRITE);
    try {
      return channel.tryLock(LOCKED_BYTE, 1, false) != null;
    } catch (OverlappingFileLockException heldInThisProgram) {
      return false;
    }
  }

  private void write() throws IOException {
    try {
      if (channel == null && !open()) {
        close();
        throw new IOException("another game is using it");
      }
      channel.truncate(length); // Drops a torn last line.
      ByteBuffer bytes = ByteBuffer.wrap(unwritten.toString().getBytes(UTF_8));
      while (bytes.hasRemaining()) {
        channel.write(bytes, length + bytes.position());
      }
      length += bytes.limit();
      unwritten.setLength(0);
    } finally {
      if (length == 0 && channel != null) {
        close();
        Files.delete(file); // Half a header would be reported as damage for ever.
      }
    }
  }
}
