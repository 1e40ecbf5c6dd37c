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
import java.util.List;
import terminal.Text;

/** One game's file, while it is open. */
record SaveFile(Path path, FileChannel channel) {
  /** Makes the file and its folder, if they are missing. */
  static SaveFile open(Path path) throws IOException {
    SaveFolder.create(path.getParent());
    return new SaveFile(path, FileChannel.open(path, CREATE, READ, WRITE));
  }

  /**
   * Says whether the file is free, and if so holds it until it is closed, however that happens. A
   * lock on the whole file meets that of any release, and names no place that is too far for a
   * network folder.
   */
  boolean tryLock() {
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

  /** Reads as far as the end of the last whole line, which is where {@link #append} goes on. */
  List<String> readLines() throws IOException {
    byte[] bytes = Channels.newInputStream(channel).readNBytes(SavedGame.LARGEST_FILE);
    channel.position(SavedGame.wholeLength(bytes));
    return SavedGame.lines(bytes);
  }

  /** Adds all of the lines or none, since half a header would be reported as damage for ever. */
  void append(List<String> lines) throws IOException {
    long end = channel.position();
    try {
      channel.truncate(end);
      Channels.newOutputStream(channel).write(Text.lines(lines).getBytes(UTF_8));
    } catch (IOException e) {
      channel.truncate(end);
      throw e;
    }
  }

  /** Leaves no empty file behind. */
  void close() {
    try (channel) {
      if (channel.size() == 0) {
        Files.delete(path);
      }
    } catch (IOException e) {
      // Nothing is buffered here, so nothing is lost.
    }
  }
}
