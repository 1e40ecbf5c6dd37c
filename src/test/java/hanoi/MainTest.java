package hanoi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import terminal.ClosedPipe;
import terminal.Jvm;
import terminal.Session;

class MainTest {
  @TempDir Path home;

  @Test
  void printsTheSameInAnArabicLocale() throws Exception {
    assertThat(Jvm.run(home, "8\n", "-Duser.language=ar", "-Duser.country=EG", "hanoi.Main"))
        .isEqualTo(Session.of(Launcher::new, "8\n"));
  }

  @Test
  void exitsWithTwoOnAWrongCommandLine() throws Exception {
    assertThat(Jvm.run(home, "", "hanoi.Main", "0").status()).isEqualTo(2);
  }

  @Test
  void endsQuietlyWhenOutputIsClosed() throws Exception {
    ClosedPipe.assertEnds(home, "hanoi.Main");
  }

  /** Make hands such a pipe to its recipes. It has a position, as a file does. */
  @Test
  @EnabledOnOs(OS.LINUX)
  void endsQuietlyWhenAPipeThatAppendsIsClosed() throws Exception {
    ProcessBuilder builder = Jvm.command(home, "hanoi.Main", "8");
    builder.command().addAll(0, List.of("sh", "-c", "exec \"$@\" >> /dev/stdout", "sh"));
    Process process = builder.start();
    assertThat(process.getInputStream().read()).isEqualTo('S');
    process.getInputStream().close();
    assertThat(process.getErrorStream()).isEmpty();
    assertThat(process.waitFor()).isZero();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void failsWhenTheDiskIsFull() throws Exception {
    Process process =
        Jvm.command(home, "hanoi.Main", "3").redirectOutput(new File("/dev/full")).start();
    assertThat(process.getErrorStream())
        .asString(UTF_8)
        .startsWith("hanoi: input or output failed: ");
    assertThat(process.waitFor()).isOne();
  }
}
