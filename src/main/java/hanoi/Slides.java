package hanoi;

import hanoi.Step.Frame;
import hanoi.Step.Stage;
import java.util.ArrayList;
import java.util.List;
import terminal.Screen;
import terminal.Text;

/** Words and lays out the slides of {@code --explain}. */
final class Slides {
  private static final String CODE =
      """
      moveTower(disks, source, target, helper) {
        if (disks > 0) {
          moveTower(disks - 1, source, helper, target);
          moveDisk(source, target);
          moveTower(disks - 1, helper, target, source);
        }
      }
      """;

  private static final String PUZZLE =
      """
      The goal is to move every disk from A, the source, to B,
      the target. C is the helper, where disks can be set aside.

      There are two rules:
      1. Move one disk at a time, from the top of a tower.
      2. Never put a disk on a smaller one.

      """;

  private static final String METHOD =
      """
      To move n disks, trust the same method with n - 1, twice:
      first to clear the smaller disks off the largest, and then,
      once that has moved, to put them on top of it. With 0 disks
      there is nothing to do, which is called the base case.

      %s(The Java source also passes along viz, which draws.)

      A call that makes another call waits until that returns.
      The call stack lists the unfinished calls, oldest first,
      and the last is running now. Each waiting call keeps its
      own arguments, and what it does next: move its largest
      disk, or return.

      """
          .formatted(CODE);

  private static final String TIP = "Tip: step into a smaller call, then type F to trust it.";

  /** Marks are written over the code's indent, which leaves the stack enough room. */
  private static final int CODE_INDENT = 3;

  private static final int CODE_WIDTH = 31;
  private static final int CALL_WIDTH = 22;

  private Slides() {}

  /** What comes before the first step: the puzzle, and then the method. */
  static List<Slide> opening(Step first, Screen screen) {
    String puzzle = "The Towers of Hanoi\n" + picture(first, screen) + "\n" + PUZZLE;
    return List.of(
        new Slide(puzzle, "The smallest is called disk 1, the next disk 2, and so on."),
        new Slide(METHOD, screen.canPause() ? TIP : "Here is the run, one step at a time."));
  }

  static Slide of(Step step, Screen screen) {
    String scene =
        headline(step) + "\n" + picture(step, screen) + sideBySide(code(step), stack(step));
    return new Slide(scene, caption(step));
  }

  private static String headline(Step step) {
    return switch (step.stage()) {
      case BASE_CASE -> "The base case: a call for 0 disks stops the recursion";
      case CLEAR -> "A new call";
      case MOVE -> step.call().move().announcement();
      case COVER -> "Now for the smaller disks";
      case RETURN -> "The call is done";
    };
  }

  /** Each tower is labelled with its role in the running call. */
  private static String picture(Step step, Screen screen) {
    Towers towers = step.towers();
    List<String> labels = towers.names().stream().map(n -> n + ": " + step.call().role(n)).toList();
    return Picture.numbered(towers.disks(), labels, screen).draw(towers);
  }

  private static String sideBySide(List<String> left, List<String> right) {
    StringBuilder rows = new StringBuilder();
    for (int i = 0; i < Math.max(left.size(), right.size()); i++) {
      String row = Text.alignLeft(i < left.size() ? left.get(i) : "", CODE_WIDTH);
      row += i < right.size() ? right.get(i) : "";
      rows.append(row.stripTrailing()).append('\n');
    }
    return rows.toString();
  }

  /** The running call's code, between the count of moves and an empty row. */
  private static List<String> code(Step step) {
    List<String> rows = new ArrayList<>();
    rows.add("Moves: " + step.moves() + " of " + Hanoi.movesFor(step.towers().disks()));
    List<String> lines = step.call().fillIn(CODE).indent(CODE_INDENT).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String mark = marks(step.stage()).get(i);
      rows.add(mark.equals("skip") ? "skip   ..." : mark + lines.get(i).substring(mark.length()));
    }
    rows.add("");
    return rows;
  }

  /** What stands before each line of the code. */
  private static List<String> marks(Stage stage) {
    return switch (stage) {
      case BASE_CASE -> List.of("", "  ->", "skip", "skip", "skip", "", "");
      case CLEAR -> List.of("", "done", "  ->", "", "", "", "");
      case MOVE -> List.of("", "done", "done", "  ->", "", "", "");
      case COVER -> List.of("", "done", "done", "done", "  ->", "", "");
      case RETURN -> List.of("", "done", "done", "done", "done", "", "->");
    };
  }

  private static List<String> stack(Step step) {
    List<String> rows = new ArrayList<>();
    rows.add(Text.alignLeft("Call stack", CALL_WIDTH) + "Next");
    for (Frame waiting : step.stack().subList(0, step.depth())) {
      String next = waiting.stage() == Stage.CLEAR ? "move" : "return";
      rows.add(Text.alignLeft(waiting.call().code(), CALL_WIDTH) + next);
    }
    rows.add(Text.alignLeft(step.call().code(), CALL_WIDTH) + "<- now");
    return rows;
  }

  private static String caption(Step step) {
    Call call = step.call();
    String way = " from " + call.source() + " to " + call.target();
    String task = Text.count(call.disks(), "disk") + way;
    String own = "disk " + call.disks();
    String smaller = Text.count(call.disks() - 1, "disk");
    String outcome = call.disks() == 1 ? "had nothing to do" : "has returned";
    return switch (step.stage()) {
      case BASE_CASE -> "It just returns. Later calls for 0 disks are passed over.";
      case CLEAR ->
          "This call must move %s. To free %s,\nit calls itself to move %s to %s."
              .formatted(task, own, smaller, call.helper());
      case MOVE ->
          "Its call for %s %s,\nso %s was free, and has moved%s."
              .formatted(smaller, outcome, own, way);
      case COVER ->
          "To cover %s, it calls itself again,\nto move %s from %s on to the target, %s."
              .formatted(own, smaller, call.helper(), call.target());
      case RETURN -> "This call has moved " + task + ", and returns to\n" + caller(step) + ".";
    };
  }

  /** Who made the running call, and what they do once it returns. */
  private static String caller(Step step) {
    if (step.depth() == 0) {
      return "the program, with the puzzle solved";
    }
    Frame caller = step.stack().get(step.depth() - 1);
    String next =
        caller.stage() == Stage.CLEAR ? "move disk " + caller.call().disks() : "return too";
    return caller.call().code() + ", which will " + next;
  }
}
