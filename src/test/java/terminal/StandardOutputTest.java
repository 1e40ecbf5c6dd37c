package terminal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class StandardOutputTest {
  private static void writeAndFailWith(IOException failure) throws IOException {
    OutputStream broken =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw failure;
          }
        };
    StandardOutput out = new StandardOutput(broken);
    out.append("A");
    out.flush();
  }

  @Test
  void writesEverythingOnce() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    StandardOutput out = new StandardOutput(bytes);
    out.append("A").append("-BC-", 1, 3).append('D');
    out.flush();
    out.flush();
    assertThat(bytes.toByteArray()).containsExactly('A', 'B', 'C', 'D');
  }

  @ParameterizedTest
  @ValueSource(strings = {"Broken pipe", "The pipe is being closed", "Die Pipe wurde beendet"})
  void aClosedPipeHasLostItsReader(String message) {
    assertThatThrownBy(() -> writeAndFailWith(new IOException(message)))
        .isInstanceOf(StandardOutput.ReaderGone.class);
  }

  /** The first is what a full non-blocking pipe says, whose reader is still there. */
  @ParameterizedTest
  @ValueSource(strings = {"Resource temporarily unavailable", "No space left on device"})
  @NullSource
  void anyOtherFailureIsPassedOn(String message) {
    IOException failure = new IOException(message);
    assertThatThrownBy(() -> writeAndFailWith(failure)).isSameAs(failure);
  }
}
