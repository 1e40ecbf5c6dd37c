package terminal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Locale;

/**
 * Writes ASCII text when flushed. System.out would hide a failure, and an OutputStreamWriter
 * handles each character twice, which is slow in a JVM that has only just started.
 */
final class StandardOutput extends StringWriter {
  /** The program that was reading, such as {@code head}, has seen enough. */
  static final class ReaderGone extends IOException {
    private static final long serialVersionUID = 1;
  }

  private final OutputStream out;

  StandardOutput(OutputStream out) {
    this.out = out;
  }

  @Override
  public void flush() {
    try {
      out.write(toString().getBytes(ISO_8859_1));
      getBuffer().setLength(0);
    } catch (IOException e) {
      boolean readerGone = isClosedPipe(String.valueOf(e.getMessage()));
      throw new UncheckedIOException(readerGone ? new ReaderGone() : e);
    }
  }

  /**
   * Java has no type for this error, and its message may be translated, so this causes one to
   * compare. On Windows a Pipe is a socket, whose message differs: there the word has to do.
   */
  private static boolean isClosedPipe(String message) {
    if (message.toLowerCase(Locale.ROOT).contains("pipe")) {
      return true;
    }
    try {
      Pipe pipe = Pipe.open();
      pipe.source().close();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        sink.write(ByteBuffer.allocate(1));
      }
      return false;
    } catch (IOException closed) {
      return message.equals(closed.getMessage());
    }
  }
}
