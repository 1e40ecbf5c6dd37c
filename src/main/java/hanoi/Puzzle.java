package hanoi;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import terminal.Terminal;
import terminal.Text;

/** The {@code --play} mode: the player makes the moves. */
final class Puzzle {
  private static final String RULES = "Move one disk at a time, and never onto a smaller one.";
  private static final String HOW_TO =
      "Type a move like AB or A to B, or one of these:\n"
          + "U: undo  H: hint  S: solve from here  Q: quit";
  private static final String WRONG_TOWER =
      "The whole tower is on " + Hanoi.HELPER + ", but it must end on " + Hanoi.TARGET + ".";

  private final Terminal terminal;
  private final Picture picture;
  private final Deque<Towers> earlier = new ArrayDeque<>();
  private Towers towers;
  private boolean helped;
  private boolean quit;

  Puzzle(Towers start, Terminal terminal) {
    this.towers = start;
    this.terminal = terminal;
    this.picture = Picture.numbered(start.disks(), start.names(), terminal.screen());
  }

  /** Plays until the puzzle is solved or given up, and says whether it was solved. */
  boolean play() {
    terminal.println("Bring every disk to tower " + towers.target() + ".");
    terminal.println(RULES);
    terminal.println(HOW_TO + "\n");
    show();
    while (!towers.isSolved() && !quit) {
      obey(terminal.ask("Your move"));
    }
    String moves = Text.count(earlier.size(), "move");
    terminal.println(
        quit
            ? "Stopped after " + moves + ". The world is safe for now."
            : "Solved in " + moves + "\n" + verdict());
    return !quit;
  }

  private void obey(String typed) {
    String line = typed.toUpperCase(Locale.ROOT);
    switch (line) {
      case "U", "UNDO" -> undo();
      case "H", "HINT" -> hint();
      case "S", "SOLVE" -> solve();
      case "?", "HELP" -> terminal.println(HOW_TO);
      case "Q", "QUIT" -> quit = true;
      case "" -> quit = terminal.inputEnded();
      default ->
          Move.parse(line)
              .filter(this::namesATower)
              .ifPresentOrElse(
                  this::attempt,
                  () -> terminal.println(Text.quote(typed) + " is not a move.\n" + HOW_TO));
    }
  }

  /** Otherwise it is more likely a short word, such as "hi", than a slip in a move. */
  private boolean namesATower(Move move) {
    return towers.names().contains(move.from()) || towers.names().contains(move.to());
  }

  private void attempt(Move move) {
    towers.objection(move).ifPresentOrElse(terminal::println, () -> make(move));
  }

  private void make(Move move) {
    earlier.push(towers);
    towers = towers.after(move);
    terminal.println(move.announcement());
    show();
  }

  private void undo() {
    if (earlier.isEmpty()) {
      terminal.println("There is no move to undo.");
      return;
    }
    towers = earlier.pop();
    terminal.println("Took back the last move.");
    show();
  }

  private void hint() {
    helped = true;
    terminal.println(Hint.of(towers).text());
  }

  private void solve() {
    helped = true;
    while (!towers.isSolved()) {
      make(Hint.of(towers).move());
    }
  }

  private void show() {
    terminal.print(picture.draw(towers));
    terminal.println("Moves: " + earlier.size() + "   Least possible: " + least() + "\n");
    if (towers.height(Hanoi.HELPER) == towers.disks()) {
      terminal.println(WRONG_TOWER);
    }
  }

  private String verdict() {
    int extra = earlier.size() - least();
    if (extra > 0) {
      String ending = helped ? ", with help." : ".";
      return "That is " + extra + " more than the least possible, " + least() + ending;
    }
    return helped
        ? "That is the least possible, with help. Now try it alone!"
        : "Perfect! You matched the least possible, unaided.";
  }

  private int least() {
    return Hanoi.movesFor(towers.disks());
  }
}
