package terminal;

import java.io.IOException;
import java.io.Reader;

/** Reads lines with any kind of ending, and never holds much of one, however long it is. */
final class LineReader {
  static final int LONGEST_LINE = 1000;

  private static final int END = -1;

  /** All of Unicode's, and the end-of-file mark of DOS. */
  private static final String LINE_ENDS = "\n\r\u000B\f\u0085\u2028\u2029\u001A";

  private final Reader in;
  private final char[] buffer = new char[8192];
  private int position;
  private int filled;
  private boolean afterCarriageReturn;

  LineReader(Reader in) {
    this.in = in;
  }

  /** The next line, cut one character past {@link #LONGEST_LINE}, or null at the end of input. */
  String next() throws IOException {
    int c = read();
    if (c == '\n' && afterCarriageReturn) {
      c = read();
    }
    if (c == END) {
      return null;
    }
    StringBuilder line = new StringBuilder();
    for (; c != END && LINE_ENDS.indexOf(c) < 0; c = read()) {
      if (line.length() <= LONGEST_LINE) {
        line.append((char) c);
      }
    }
    afterCarriageReturn = c == '\r';
    return line.toString();
  }

  private int read() throws IOException {
    if (position == filled) {
      filled = in.read(buffer);
      position = 0;
    }
    return filled == END ? END : buffer[position++];
  }
}
