package wordgame;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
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
  private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

  /** Lines that end in something rarer than LF or CR, and the end-of-file mark of DOS. */
  private static final String OTHER_LINE_ENDS = "\u000B\f\u001A\u0085\u2028\u2029";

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

  /** Why a file could not be used. Java's own message is often just the file's name. */
  static String cause(Exception e) {
    if (e instanceof NoSuchFileException) {
      return "there is no such file";
    }
    if (e instanceof FileAlreadyExistsException) {
      return "a file is in the way";
    }
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    return e instanceof FileSystemException named && named.getReason() != null
        ? named.getReason()
        : e.getMessage();
  }

  /** Decodes the lines in order, and stops after {@code most}. Very long ones are cut short. */
  void forEachLine(int most, LineHandler handler) throws IOException {
    List<InputStream> streams = new ArrayList<>();
    for (byte[] chunk : chunks) {
      streams.add(new ByteArrayInputStream(chunk));
    }
    Charset charset = wideCharset(chunks.get(0));
    InputStream bytes = new SequenceInputStream(Collections.enumeration(streams));
    LineReader lines = new LineReader(new InputStreamReader(bytes, charset));
    String line;
    for (int count = 0; count < most && (line = lines.next()) != null; count++) {
      split(charset == ISO_8859_1 ? decode(line) : line, handler);
    }
  }

  /** UTF-16 or UTF-32, from a byte-order mark or where the zeros are; or else one byte a char. */
  private static Charset wideCharset(byte[] start) {
    String hex = HexFormat.of().formatHex(start, 0, Math.min(4, start.length));
    if (hex.matches("fffe0000|0000feff")) {
      return Charset.forName("UTF-32");
    }
    if (hex.matches("fffe.*|..00.*")) {
      return UTF_16LE;
    }
    return hex.matches("feff.*|00.*") ? UTF_16BE : ISO_8859_1;
  }

  /** UTF-8 if the bytes allow, or else Windows-1252: line by line, as lists get pasted together. */
  private static String decode(String oneByteAChar) {
    byte[] bytes = oneByteAChar.getBytes(ISO_8859_1);
    String utf8 = new String(bytes, UTF_8);
    return utf8.indexOf('\uFFFD') < 0 ? utf8 : new String(bytes, WINDOWS_1252);
  }

  private static void split(String line, LineHandler handler) throws IOException {
    int start = 0;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (OTHER_LINE_ENDS.indexOf(c) >= 0) {
        handler.accept(line.substring(start, i));
        start = i + 1;
      } else if (c < ' ' && c != '\t') {
        throw new IOException("it is binary, not text");
      }
    }
    handler.accept(line.substring(start));
  }
}
