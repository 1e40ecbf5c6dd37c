package wordgame;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;

/** Reads UTF-8, and takes any byte that is not as Windows-1252: lists get pasted together. */
final class MixedReader extends Reader {
  private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");
  private static final int LONGEST_CHARACTER = 4;

  private final InputStream in;
  private final CharsetDecoder utf8 = UTF_8.newDecoder();
  private final ByteBuffer bytes = ByteBuffer.allocate(8192).flip();

  MixedReader(InputStream in) {
    this.in = in;
  }

  @Override
  public int read(char[] buffer, int start, int length) throws IOException {
    if (bytes.remaining() < LONGEST_CHARACTER) {
      bytes.compact();
      bytes.put(in.readNBytes(bytes.remaining())).flip();
    }
    if (!bytes.hasRemaining()) {
      return -1;
    }
    CharBuffer text = CharBuffer.wrap(buffer, start, length);
    utf8.decode(bytes, text, false);
    if (text.position() == start) {
      text.put(new String(new byte[] {bytes.get()}, WINDOWS_1252));
    }
    return text.position() - start;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
