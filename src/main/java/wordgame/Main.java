package wordgame;

import java.time.ZoneId;
import java.util.Map;
import java.util.Random;
import terminal.Terminal;
import wordgame.saves.Clock;
import wordgame.saves.DataHome;

/** Starts the word game. Run it with {@code --help} for the options. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Map<String, String> env = System.getenv();
    DataHome home = DataHome.locate(env, System.getProperty("os.name"));
    int status =
        new Launcher(Terminal.standard(env), new Random(), new SystemClock(), home).run(args);
    if (status != 0) {
      System.exit(status);
    }
  }

  private static final class SystemClock implements Clock {
    @Override
    public long millis() {
      return System.currentTimeMillis();
    }

    @Override
    public ZoneId zone() {
      return ZoneId.systemDefault();
    }
  }
}
