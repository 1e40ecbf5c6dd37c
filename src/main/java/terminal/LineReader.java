package terminal;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;

/** Reads lines with any kind of ending, and never holds much of one, however long it is. */
final class LineReader {
  static final int LONGEST_LINE = 1000;

  private static final int END = -1;

  /** All of Unicode's, and the end-of-file mark of DOS. */
  private static final String LINE_ENDS = "\n\r\u000B\f\u0085\u2028\u2029\u001A";

  private final Reader in;
  private boolean ended;
  private boolean afterCarriageReturn;

  LineReader(Reader in) {
    this.in = new BufferedReader(in);
  }

  /** The next line, cut one character past {@link #LONGEST_LINE}, or none at the end of input. */
  Optional<String> next() {
    int c = read();
    if (c == '\n' && afterCarriageReturn) {
      c = read();
    }
    if (c == END) {
      return Optional.empty();
    }
    StringBuilder line = new StringBuilder();
    for (; c != END && LINE_ENDS.indexOf(c) < 0; c = read()) {
      if (line.length() <= LONGEST_LINE) {
        line.append((char) c);
      }
    }
    afterCarriageReturn = c == '\r';
    return Optional.of(line.toString());
  }

  /** The end is final, though a terminal would let us read on after Ctrl-D. */
  private int read() {
    try {
      int c = ended ? END : in.read();
      ended = c == END;
      return c;
    } catch (IOException e) {
      throw Terminal.failure(e);
    }
  }
}
