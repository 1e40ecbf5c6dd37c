package wordgame;

import java.util.Random;
import terminal.Terminal;

/** Starts the word game. Run it with {@code --help} for the options. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    int status = new Launcher(Terminal.standard(System.getenv()), new Random()).run(args);
    if (status != 0) {
      System.exit(status);
    }
  }
}
