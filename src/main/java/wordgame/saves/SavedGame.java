package wordgame.saves;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import terminal.Text;
import wordgame.rules.Bag;
import wordgame.rules.Game;
import wordgame.rules.Tiles;

/**
 * A game as read from its file. Every later release must still read this format:
 *
 * <pre>
 * towers-and-tiles 1            the version of the format
 * started 1798172538993         when it was first saved, in milliseconds since 1970
 * seed 42                       absent with --tiles
 * daily 2026-12-25              only with --daily
 * words file:///lists/club.txt  only with --words
 * deal ZTUBAAU...               every tile, in order
 * draw                          and then any number of these five, as they happened
 * word TUBA
 * hint
 * shuffle AZUFOCE
 * quit
 * </pre>
 *
 * <p>Blank lines are ignored. A last line without its newline is torn, and is dropped. Files are
 * not synced, so a power cut can lose the moves of about the last half minute.
 */
public record SavedGame(Path file, long started, Setup setup, Game game, List<String> lines) {
  static final int LARGEST_FILE = 16 << 20;

  private static final String FORMAT = "towers-and-tiles";
  private static final int VERSION = 1;

  public LocalDate date(ZoneId zone) {
    return LocalDate.ofInstant(Instant.ofEpochMilli(started), zone);
  }

  /** The lines that come before the events. */
  static List<String> header(Setup setup, long started) {
    List<String> lines = new ArrayList<>(List.of(FORMAT + " " + VERSION, "started " + started));
    if (setup.seed().isPresent()) {
      lines.add("seed " + setup.seed().getAsLong());
    }
    if (setup.daily().isPresent()) {
      lines.add("daily " + setup.daily().get());
    }
    if (setup.words() instanceof WordSource.InFile list) {
      lines.add("words " + list.path().toUri().toASCIIString());
    }
    lines.add("deal " + setup.deal().tiles());
    return lines;
  }

  /** How many bytes are whole lines. */
  static int wholeLength(byte[] bytes) {
    int length = bytes.length;
    while (length > 0 && bytes[length - 1] != '\n') {
      length--;
    }
    return length;
  }

  static List<String> lines(byte[] bytes) {
    List<String> lines = new ArrayList<>();
    for (String line : new String(bytes, 0, wholeLength(bytes), UTF_8).split("\n")) {
      lines.add(Text.tidy(line));
    }
    lines.removeAll(List.of(""));
    return lines;
  }

  /** Replays a file's contents, or throws with the reason why not. */
  static SavedGame parse(Path file, byte[] bytes) throws IOException {
    List<String> all = lines(bytes);
    Deque<String> lines = new LinkedList<>(all); // An ArrayDeque would slow start-up.
    checkFormat(lines);
    long started = number(take(lines, "started"), 0);
    Setup setup = setup(lines);
    Game game = Game.start(setup.deal());
    for (String line : lines) {
      check(!game.isOver(), line);
      game = Event.replay(line, game);
    }
    return new SavedGame(file, started, setup, game, all);
  }

  private static void checkFormat(Deque<String> lines) throws IOException {
    if (!isNext(lines, FORMAT)) {
      throw new IOException("it is damaged, or is not a saved game");
    }
    if (number(take(lines, FORMAT), 1) > VERSION) {
      throw new IOException("it is from a newer version of the game");
    }
  }

  private static Setup setup(Deque<String> lines) throws IOException {
    OptionalLong seed = OptionalLong.empty();
    Optional<LocalDate> daily = Optional.empty();
    WordSource words = new WordSource.BuiltIn();
    if (isNext(lines, "seed")) {
      seed = OptionalLong.of(number(take(lines, "seed"), Long.MIN_VALUE));
    }
    try {
      if (isNext(lines, "daily")) {
        daily = Optional.of(LocalDate.parse(take(lines, "daily")));
      }
      if (isNext(lines, "words")) {
        Path list = Path.of(URI.create(take(lines, "words")));
        // An older file may name it by way of a folder that has gone, as in gone/../list.txt.
        words = new WordSource.InFile(Files.exists(list) ? list : list.normalize());
      }
    } catch (DateTimeException | IllegalArgumentException | FileSystemNotFoundException e) {
      throw new IOException("it is damaged at its daily or words line", e);
    }
    String deal = take(lines, "deal");
    check(Tiles.areTiles(deal, Bag.FULL_SIZE), deal);
    check(seed.isEmpty() || Bag.shuffled(seed.getAsLong()).tiles().equals(deal), deal);
    return new Setup(new Bag(deal), seed, daily, words);
  }

  private static boolean isNext(Deque<String> lines, String key) {
    return !lines.isEmpty() && lines.peek().startsWith(key + " ");
  }

  private static String take(Deque<String> lines, String key) throws IOException {
    if (!isNext(lines, key)) {
      throw new IOException("it is damaged: the " + key + " line is missing");
    }
    return lines.remove().substring(key.length() + 1);
  }

  private static long number(String text, long least) throws IOException {
    OptionalLong number = Text.wholeNumber(text, least, Long.MAX_VALUE);
    check(number.isPresent(), text);
    return number.getAsLong();
  }

  private static void check(boolean sound, String text) throws IOException {
    if (!sound) {
      throw damagedAt(text);
    }
  }

  static IOException damagedAt(String text) {
    return new IOException("it is damaged at " + Text.quote(text));
  }
}
