package wordgame;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import terminal.LineReader;

/** A file of text in an unknown encoding. It is held as bytes, as a pipe can be read only once. */
final class TextFile {
  /** Takes one line, and may refuse the file. */
  interface LineHandler {
    void accept(String line) throws IOException;
  }

  private static final int LIMIT_IN_MIB = 100;
  private static final int CHUNK = 1 << 16;

  private final List<byte[]> chunks;

  private TextFile(List<byte[]> chunks) {
    this.chunks = chunks;
  }

  static TextFile read(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      throw new IOException("it is a folder");
    }
    checkSize(Files.size(path));
    List<byte[]> chunks = new ArrayList<>();
    try (InputStream in = Files.newInputStream(path)) {
      for (byte[] chunk = in.readNBytes(CHUNK); chunk.length > 0; chunk = in.readNBytes(CHUNK)) {
        checkSize((long) chunks.size() * CHUNK + chunk.length); // A pipe gives its size as 0.
        chunks.add(chunk);
      }
    }
    if (chunks.isEmpty()) {
      throw new IOException("it is empty");
    }
    return new TextFile(chunks);
  }

  private static void checkSize(long bytes) throws IOException {
    if (bytes > LIMIT_IN_MIB << 20) {
      throw new IOException("it is larger than " + LIMIT_IN_MIB + " MiB");
    }
  }

  /** Decodes the lines in order, and stops after {@code most}. Very long ones are cut short. */
  void forEachLine(int most, LineHandler handler) throws IOException {
    List<InputStream> streams = new ArrayList<>();
    for (byte[] chunk : chunks) {
      streams.add(new ByteArrayInputStream(chunk));
    }
    try (Reader text = decode(new SequenceInputStream(Collections.enumeration(streams)))) {
      LineReader lines = new LineReader(text);
      String line;
      for (int count = 0; count < most && (line = lines.next()) != null; count++) {
        if (line.chars().anyMatch(c -> c < ' ' && c != '\t')) {
          throw new IOException("it is binary, not text");
        }
        handler.accept(line);
      }
    }
  }

  /** UTF-16 and UTF-32 show in a byte-order mark, or in where the zeros are. */
  private Reader decode(InputStream bytes) {
    byte[] first = chunks.get(0);
    String start = HexFormat.of().formatHex(first, 0, Math.min(4, first.length));
    if (start.matches("fffe0000|0000feff")) {
      return new InputStreamReader(bytes, Charset.forName("UTF-32"));
    }
    if (start.matches("fffe.*|..00.*")) {
      return new InputStreamReader(bytes, UTF_16LE);
    }
    return start.matches("feff.*|00.*")
        ? new InputStreamReader(bytes, UTF_16BE)
        : new MixedReader(bytes);
  }
}
