package terminal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Locale;

/**
 * Writes ASCII text when flushed. System.out would hide a failure, and an OutputStreamWriter
 * handles each character twice, which is slow in a JVM that has only just started.
 */
final class StandardOutput implements Appendable, Flushable {
  /** The program that was reading, such as {@code head}, has seen enough. */
  static final class ReaderGone extends IOException {
    private static final long serialVersionUID = 1;
  }

  private final OutputStream out;
  private final StringBuilder unwritten = new StringBuilder();

  StandardOutput(OutputStream out) {
    this.out = out;
  }

  @Override
  public Appendable append(CharSequence text) {
    unwritten.append(text);
    return this;
  }

  @Override
  public Appendable append(CharSequence text, int start, int end) {
    return append(text.subSequence(start, end));
  }

  @Override
  public Appendable append(char c) {
    return append(String.valueOf(c));
  }

  @Override
  public void flush() throws IOException {
    try {
      out.write(unwritten.toString().getBytes(ISO_8859_1));
      unwritten.setLength(0);
    } catch (IOException e) {
      throw isClosedPipe(String.valueOf(e.getMessage())) ? new ReaderGone() : e;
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
