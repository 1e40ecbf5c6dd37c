package wordgame.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveFileTest {
  @TempDir Path folder;

  @Test
  void savesWhereLockingFails() throws IOException {
    Path path = Files.writeString(folder.resolve("game.txt"), "draw\nwor");
    SaveFile file = new SaveFile(path, new WithoutLocks(SaveFile.open(path).channel()));
    assertThat(file.tryLock()).isTrue();
    assertThat(file.readLines()).containsExactly("draw");
    file.append(List.of("word HEN", "quit"));
    file.close();
    assertThat(Files.readString(path)).isEqualTo("draw\nword HEN\nquit\n");
  }

  /** A real file, on a network folder that has no locks. */
  private static final class WithoutLocks extends FileChannel {
    private final FileChannel real;

    WithoutLocks(FileChannel real) {
      this.real = real;
    }

    @Override
    public FileLock tryLock(long from, long size, boolean shared) throws IOException {
      throw new IOException("No locks available");
    }

    @Override
    public FileLock lock(long from, long size, boolean shared) throws IOException {
      return tryLock(from, size, shared);
    }

    @Override
    public int read(ByteBuffer into) throws IOException {
      return real.read(into);
    }

    @Override
    public int read(ByteBuffer into, long at) throws IOException {
      return real.read(into, at);
    }

    @Override
    public long read(ByteBuffer[] into, int first, int count) throws IOException {
      return real.read(into, first, count);
    }

    @Override
    public int write(ByteBuffer from) throws IOException {
      return real.write(from);
    }

    @Override
    public int write(ByteBuffer from, long at) throws IOException {
      return real.write(from, at);
    }

    @Override
    public long write(ByteBuffer[] from, int first, int count) throws IOException {
      return real.write(from, first, count);
    }

    @Override
    public long position() throws IOException {
      return real.position();
    }

    @Override
    public FileChannel position(long at) throws IOException {
      return real.position(at);
    }

    @Override
    public long size() throws IOException {
      return real.size();
    }

    @Override
    public FileChannel truncate(long size) throws IOException {
      return real.truncate(size);
    }

    @Override
    public void force(boolean all) throws IOException {
      real.force(all);
    }

    @Override
    public long transferTo(long at, long count, WritableByteChannel to) throws IOException {
      return real.transferTo(at, count, to);
    }

    @Override
    public long transferFrom(ReadableByteChannel from, long at, long count) throws IOException {
      return real.transferFrom(from, at, count);
    }

    @Override
    public MappedByteBuffer map(MapMode mode, long at, long size) throws IOException {
      return real.map(mode, at, size);
    }

    @Override
    protected void implCloseChannel() throws IOException {
      real.close();
    }
  }
}
