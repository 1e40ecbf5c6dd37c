package terminal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;

/**
 * Writes ASCII text by copying its bytes. An OutputStreamWriter would handle each character twice,
 * which is slow in a JVM that has only just started.
 */
final class AsciiWriter extends Writer {
  private final OutputStream out;

  AsciiWriter(OutputStream out) {
    this.out = out;
  }

  @Override
  public void write(String text) throws IOException {
    out.write(text.getBytes(ISO_8859_1));
  }

  @Override
  public void write(char[] text, int start, int length) throws IOException {
    write(new String(text, start, length));
  }

  @Override
  public void flush() throws IOException {
    out.flush();
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
