package wordgame;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import terminal.Terminal;

/**
 * Appends to one game's file, and holds a lock on it meanwhile. The system drops the lock however
 * the program ends. A failure gives one warning, and the unwritten lines are tried again each move.
 */
final class Recorder {
  /** Windows will not let others read what is locked, so lock a byte far past the end. */
  private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

  private final Path file;
  private final Terminal terminal;
  private final StringBuilder unwritten = new StringBuilder();
  private FileChannel channel;
  private long length;
  private boolean warned;

  private Recorder(Path file, long length, Terminal terminal) {
    this.file = file;
    this.length = length;
    this.terminal = terminal;
  }

  /** A recorder for a new game. The file is made at the first valid word. */
  static Recorder create(Path file, Setup setup, Terminal terminal) {
    Recorder recorder = new Recorder(file, 0, terminal);
    recorder.unwritten.append(GameRecord.header(setup));
    return recorder;
  }

  /** A recorder that goes on with a record, or none if another program is playing that game. */
  static Optional<Recorder> resume(GameRecord record, Terminal terminal) {
    Recorder recorder = new Recorder(record.file(), record.soundBytes(), terminal);
    try {
      if (!recorder.open() || recorder.channel.size() != record.fileBytes()) {
        recorder.close();
        return Optional.empty();
      }
    } catch (IOException e) {
      recorder.close(); // Play on. The first move will try again, and warn.
    }
    return Optional.of(recorder);
  }

  /** Records a command, given the game that it led to. */
  void add(Command command, Game game) {
    unwritten.append(command.line()).append('\n');
    if (length > 0 || !game.plays().isEmpty()) {
      try {
        write();
      } catch (IOException e) {
        if (!warned) {
          terminal.warn("Warning: cannot save to " + file + ": " + FileErrors.cause(e) + ".");
        }
        warned = true;
      }
    }
  }

  /** The file, if it holds the whole game. */
  Optional<Path> saved() {
    return unwritten.isEmpty() ? Optional.of(file) : Optional.empty();
  }

  void close() {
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
