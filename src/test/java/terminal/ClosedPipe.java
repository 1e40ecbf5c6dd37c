package terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.OS;

/** What both games do when their output is closed, and their input stays open. */
public final class ClosedPipe {
  private ClosedPipe() {}

  /** Windows tells of a closed pipe only in its own language, so there one line is allowed. */
  public static void assertEnds(Path home, String main) throws IOException, InterruptedException {
    Process process = Jvm.command(home, main).start();
    Jvm.awaitPrompt(process);
    process.getInputStream().close();
    process.getOutputStream().write("x\n".getBytes(UTF_8));
    process.getOutputStream().flush();
    Session session = Jvm.finish(process, "");
    if (OS.WINDOWS.isCurrentOs() && session.status() == 1) {
      assertThat(session.err()).hasLineCount(1).contains(": input or output failed: ");
    } else {
      assertThat(session).isEqualTo(new Session(0, "", ""));
    }
  }
}
