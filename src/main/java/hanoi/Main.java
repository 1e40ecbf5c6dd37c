package hanoi;

import terminal.Terminal;

/** Starts the Towers of Hanoi. Run it with {@code --help} for the options. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    int status = new Launcher(Terminal.standard(System.getenv())).run(args);
    if (status != 0) {
      System.exit(status);
    }
  }
}
