package hanoi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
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
    assertThat(Jvm.runUnread(home, "hanoi.Main")).isEqualTo(new Session(0, "", ""));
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
