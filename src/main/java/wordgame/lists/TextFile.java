package wordgame.lists;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a file of text in an unknown encoding. */
final class TextFile {
  private static final int LIMIT_IN_MIB = 100;
  private static final int CHUNK = 1 << 16;

  /** The rest of Unicode's line ends, and the end-of-file mark of DOS. */
  private static final Pattern RARE_LINE_END =
      Pattern.compile("[\u000B\f\u0085\u2028\u2029\u001A]");

  private TextFile() {}

  /** Takes in all the bytes first, so that an endless pipe is refused before any work is done. */
  static Stream<String> lines(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      throw new IOException("it is a folder");
    }
    List<InputStream> chunks = new ArrayList<>();
    Charset charset;
    // On JDK 21 and 22 the bare stream's readNBytes seeks, which a pipe refuses.
    try (InputStream in = new FilterInputStream(Files.newInputStream(path)) {}) {
      byte[] chunk = in.readNBytes(CHUNK);
      charset = charset(chunk);
      for (; chunk.length > 0; chunk = in.readNBytes(CHUNK)) {
        if (Math.max(Files.size(path), chunks.size() * CHUNK + 1) > LIMIT_IN_MIB << 20) {
          throw new IOException("it is larger than " + LIMIT_IN_MIB + " MiB");
        }
        chunks.add(new ByteArrayInputStream(chunk));
      }
    }
    InputStream bytes = new SequenceInputStream(Collections.enumeration(chunks));
    return new BufferedReader(new InputStreamReader(bytes, charset))
        .lines()
        .map(line -> charset == ISO_8859_1 ? decode(line.getBytes(ISO_8859_1)) : line)
        .flatMap(RARE_LINE_END::splitAsStream);
  }

  /** UTF-16 and UTF-32 show in their first bytes. Anything else stays as bytes, for now. */
  private static Charset charset(byte[] first) throws IOException {
    String start = HexFormat.of().formatHex(first, 0, Math.min(4, first.length));
    if (start.isEmpty()) {
      throw new IOException("it is empty");
    }
    if (start.matches("fffe0000|0000feff")) {
      return Charset.forName("UTF-32");
    }
    if (start.matches("fffe.*|..00.*")) {
      return UTF_16LE;
    }
    return start.matches("feff.*|00.*") ? UTF_16BE : ISO_8859_1;
  }

  /** Each line has its own encoding, because lists get pasted together. */
  private static String decode(byte[] line) {
    String utf8 = new String(line, UTF_8);
    return utf8.contains("\uFFFD") ? new String(line, Charset.forName("windows-1252")) : utf8;
  }
}
