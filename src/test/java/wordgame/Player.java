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
import wordgame.saves.SaveFolder;

/** Someone in New York who starts the game again and again, a second later each time. */
public final class Player implements Launcher.Clock {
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
    return Session.of(
        t -> new Launcher(t, new Random(now), this, SaveFolder.locate(env, "Linux")),
        screen,
        typed,
        args);
  }

  public List<Path> files() throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).sorted().toList();
    }
  }
}
