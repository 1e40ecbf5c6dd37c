package games;

import java.util.Arrays;
import java.util.List;
import terminal.Program;
import terminal.Terminal;
import terminal.Text;
import terminal.UsageError;

/** What {@code java -jar} starts: hands over to the game that is named first. */
final class Main extends Program {
  private static final String HELP =
      """
      Usage: java -jar towers-and-tiles.jar GAME [OPTION]...

        hanoi      the Towers of Hanoi: watch it, play it, or see its recursion
        wordgame   make words from a rack of seven tiles, with a coach

      For a game's options, put --help after its name.
      """;

  private Main() {
    super("towers-and-tiles", HELP, Terminal.standard(System.getenv()));
  }

  public static void main(String[] args) {
    String[] rest = Arrays.copyOfRange(args, Math.min(1, args.length), args.length);
    switch (args.length == 0 ? "" : args[0]) {
      case "hanoi" -> hanoi.Main.main(rest);
      case "wordgame" -> wordgame.Main.main(rest);
      default -> System.exit(new Main().run(args));
    }
  }

  @Override
  protected void start(List<String> args) {
    if (!args.isEmpty()) {
      throw new UsageError("name a game first, hanoi or wordgame, not " + Text.quote(args.get(0)));
    }
    terminal.print(HELP);
  }
}
