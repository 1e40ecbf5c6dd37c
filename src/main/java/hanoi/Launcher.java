package hanoi;

import static hanoi.Hanoi.GREATEST_HEIGHT;
import static hanoi.Hanoi.HELPER;
import static hanoi.Hanoi.LEAST_HEIGHT;
import static hanoi.Hanoi.SOURCE;
import static hanoi.Hanoi.TARGET;

import java.util.List;
import java.util.OptionalLong;
import terminal.Options;
import terminal.Program;
import terminal.Terminal;
import terminal.Text;

/** Reads the command line, settles the number of disks, and runs the puzzle. */
final class Launcher extends Program {
  private static final String HELP =
      """
      Usage: java -cp towers-and-tiles.jar hanoi.Main [DISKS]

      Solves the Towers of Hanoi, and draws every move. DISKS is 1 to 8; without it
      you are asked.

        -h, --help   show this help
        --version    show the version
      """;
  private static final String OPENING =
      "Spike has handed the demon Glory a puzzle. The world ends when she solves it.";
  private static final String CLOSING = "Glory has her answer, and the world ends. Sorry, Spike.";

  Launcher(Terminal terminal) {
    super("hanoi", HELP, terminal);
  }

  @Override
  protected void start(List<String> args) {
    Options options = new Options(args, List.of(), List.of());
    OptionalLong disks = OptionalLong.empty();
    for (String given : options.operands(1)) {
      disks =
          OptionalLong.of(
              Options.number("the number of disks", given, LEAST_HEIGHT, GREATEST_HEIGHT));
    }
    terminal.println(OPENING);
    disks = disks.isPresent() ? disks : askForDisks();
    if (disks.isPresent()) {
      terminal.println("");
      solve((int) disks.getAsLong(), new HanoiViz(terminal));
    }
  }

  /** Asks until it gets a good answer, or input ends. */
  private OptionalLong askForDisks() {
    while (true) {
      String answer = terminal.ask("How many disks (" + LEAST_HEIGHT + "-" + GREATEST_HEIGHT + ")");
      OptionalLong disks = Text.wholeNumber(answer, LEAST_HEIGHT, GREATEST_HEIGHT);
      if (disks.isPresent() || terminal.inputEnded()) {
        return disks;
      }
      terminal.println(
          "Please type a whole number from " + LEAST_HEIGHT + " to " + GREATEST_HEIGHT + ".");
    }
  }

  private void solve(int disks, HanoiViz viz) {
    viz.initializeTowers(disks, SOURCE, TARGET, HELPER);
    Hanoi.moveTower(disks, SOURCE, TARGET, HELPER, viz);
    terminal.println("Solved in " + Text.count(viz.moves(), "move"));
    terminal.println(CLOSING);
  }
}
