package hanoi;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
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
}
