package wordgame.saves;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveWriterTest {
  @TempDir Path folder;

  @Test
  void savesWhereLockingFails() throws IOException {
    FileChannel failing = FileChannel.open(Files.createFile(folder.resolve("a")), APPEND);
    failing.close();
    assertThat(SaveWriter.lock(failing)).isTrue();
  }
}
