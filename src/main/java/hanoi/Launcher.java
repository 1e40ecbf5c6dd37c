package hanoi;

import static hanoi.Hanoi.GREATEST_HEIGHT;
import static hanoi.Hanoi.HELPER;
import static hanoi.Hanoi.LEAST_HEIGHT;
import static hanoi.Hanoi.SOURCE;
import static hanoi.Hanoi.TARGET;

import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import terminal.Options;
import terminal.Program;
import terminal.Terminal;
import terminal.Text;
import terminal.UsageError;

/** Reads the command line, settles the number of disks, and runs the mode that was asked for. */
final class Launcher extends Program {
  private static final String HELP =
      """
      Usage: java -jar towers-and-tiles.jar hanoi [MODE] [DISKS]

      Solves the Towers of Hanoi. DISKS is 1 to 8; without it you
      are asked. Without a MODE, every move is drawn.

        --watch      animate the moves; Ctrl-C stops it
        --delay MS   with --watch, the milliseconds for one move
        --explain    step through the code, with its call stack
        --tree       print the whole recursion as an outline
        --play       solve it yourself, with undo and hints
        -h, --help   show this help
        --version    show the version
      """;
  private static final String OPENING =
      "Spike has handed the demon Glory a puzzle. The world ends when she solves it.";
  private static final String CLOSING = "Glory has her answer, and the world ends. Sorry, Spike.";
  private static final String NEXT_TIME = "Next time, try --watch, --explain or --play.";
  private static final String[] MODES = {"--watch", "--explain", "--tree", "--play"};

  Launcher(Terminal terminal) {
    super("hanoi", HELP, terminal);
  }

  @Override
  protected void start(List<String> args) {
    Options options = new Options(args, List.of(MODES), List.of("--delay"));
    options.allowOneOf(MODES);
    if (options.has("--delay") && !options.has("--watch")) {
      throw new UsageError("--delay goes only with --watch");
    }
    OptionalLong delay =
        Options.number("--delay", options.value("--delay"), 0, WatchMode.LONGEST_DELAY);
    OptionalLong given = options.operand("the number of disks", LEAST_HEIGHT, GREATEST_HEIGHT);
    // Every mode fits 60 columns. The plain run keeps its one line, which scripts may compare.
    boolean plain = Collections.disjoint(args, List.of(MODES));
    terminal.println(plain ? OPENING : OPENING.replace(". ", ".\n"));
    OptionalLong disks = given.isPresent() ? given : askForDisks();
    if (disks.isPresent()) {
      terminal.println("");
      runMode(options, (int) disks.getAsLong(), delay);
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

  private void runMode(Options options, int disks, OptionalLong delay) {
    if (options.has("--play")) {
      if (new Puzzle(Towers.start(disks, SOURCE, TARGET, HELPER), terminal).play()) {
        terminal.println(CLOSING);
      }
    } else if (options.has("--watch")) {
      solve(disks, new WatchMode(terminal, delay, terminal::pause));
    } else if (options.has("--explain")) {
      if (new Explainer(Recorder.stepsFor(disks), terminal).explain()) {
        conclude(Hanoi.movesFor(disks));
      }
    } else if (options.has("--tree")) {
      terminal.println(Outline.of(Recorder.stepsFor(disks)));
      conclude(Hanoi.movesFor(disks));
    } else {
      solve(disks, new HanoiViz(terminal));
      terminal.println(NEXT_TIME);
    }
  }

  private void solve(int disks, HanoiViz viz) {
    viz.initializeTowers(disks, SOURCE, TARGET, HELPER);
    Hanoi.moveTower(disks, SOURCE, TARGET, HELPER, viz);
    conclude(viz.moveCount());
  }

  private void conclude(int moves) {
    terminal.println("Solved in " + Text.count(moves, "move"));
    terminal.println(CLOSING);
  }
}
