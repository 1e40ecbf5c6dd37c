package wordgame;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import terminal.Screen;
import terminal.Session;
import wordgame.saves.Clock;
import wordgame.saves.DataHome;

/** Someone in New York who starts the game again and again, two seconds later each time. */
public final class Player implements Clock {
  private final Path folder;

  /** Still Christmas Eve there. */
  private long now = Instant.parse("2026-12-25T03:00:00Z").toEpochMilli();

  /** A player with this XDG_DATA_HOME; or with null, who has no place for them. */
  public Player(Path folder) {
    this.folder = folder;
  }

  @Override
  public long millis() {
    return now;
  }

  @Override
  public ZoneId zone() {
    return ZoneId.of("America/New_York");
  }

  public void sleep(int days) {
    now += days * 86_400_000L;
  }

  /** Types lines that are given with semicolons between them. */
  public Session run(String lines, String... args) {
    return run(Screen.PIPE, new StringReader(lines.replace(';', '\n')), args);
  }

  public Session run(Screen screen, Reader typed, String... args) {
    now += 1000;
    Map<String, String> env =
        folder == null ? Map.of() : Map.of("XDG_DATA_HOME", folder.toString());
    Session session =
        Session.of(
            t -> new Launcher(t, new Random(now), this, DataHome.locate(env, "Linux")),
            screen,
            typed,
            args);
    now += 1000;
    return session;
  }

  /** Types the first lines, then does something else, as in another window, then types the rest. */
  public static Reader typing(String first, Runnable meanwhile, String second) {
    return typing(first, meanwhile, new StringReader(second));
  }

  public static Reader typing(String first, Runnable meanwhile, Reader rest) {
    return new StringReader(first) {
      private boolean done;

      @Override
      public int read(char[] buffer, int from, int length) throws IOException {
        int count = super.read(buffer, from, length);
        if (count < 0 && !done) {
          meanwhile.run();
          done = true;
        }
        return count < 0 ? rest.read(buffer, from, length) : count;
      }
    };
  }

  public List<Path> files() throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).sorted().toList();
    }
  }
}
