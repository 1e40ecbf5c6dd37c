package terminal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.Flushable;
import java.io.IOException;

/**
 * Writes ASCII text when flushed. System.out would hide a failure, and an OutputStreamWriter
 * handles each character twice, which is slow in a JVM that has only just started.
 */
final class StandardOutput implements Appendable, Flushable {
  /** The program that was reading, such as {@code head}, has seen enough. */
  static final class ReaderGone extends IOException {
    private static final long serialVersionUID = 1;
  }

  private final FileOutputStream out = new FileOutputStream(FileDescriptor.out);
  private final StringBuilder unwritten = new StringBuilder();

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
      throw isFile() ? e : new ReaderGone();
    }
  }

  /** A file can fill up, but a pipe can only lose its reader. And only a file has a position. */
  private boolean isFile() {
    try {
      return out.getChannel().position() >= 0;
    } catch (IOException e) {
      return false;
    }
  }
}
