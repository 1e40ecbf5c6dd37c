package hanoi;

import hanoi.Step.Stage;
import java.util.ArrayList;
import java.util.List;
import terminal.Screen;
import terminal.Text;

/** The screens of {@code --explain}. Each fits 59 columns and 21 rows, even with eight disks. */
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

  static final String OPENING =
      """
      To move n disks, trust the same method with n - 1, twice:
      first to clear the smaller disks off the largest, and then,
      once that has moved, to put them on top of it. With 0 disks
      there is nothing to do, which is called the base case.

      %s
      (The Java source also passes along viz, which draws.)

      A call that makes another call waits until that returns.
      The call stack is the list of unfinished calls. Each keeps
      its own arguments, and the line it will go on from.
      """
          .formatted(CODE);

  private static final int MARK_WIDTH = 5;
  private static final int CODE_WIDTH = 33;

  private Slides() {}

  static String of(Step step, Screen screen) {
    Towers towers = step.towers();
    List<String> labels = towers.names().stream().map(n -> n + ": " + step.call().role(n)).toList();
    String picture = Picture.numbered(towers.disks(), labels, screen).draw(towers);
    return headline(step) + "\n" + picture + codeAndStack(step) + sentence(step) + "\n";
  }

  private static String headline(Step step) {
    return switch (step.stage()) {
      case BASE_CASE -> "The base case";
      case CLEAR -> "A new call";
      case MOVE -> step.call().move().announcement();
      case COVER -> "Now for the smaller disks";
      case RETURN -> "The call is done";
    };
  }

  private static String codeAndStack(Step step) {
    List<String> code = code(step);
    String moves = "Moves: " + step.moves() + " of " + Hanoi.movesFor(step.towers().disks());
    String text =
        row(moves, "Call stack, " + (step.depth() == 0 ? "none waiting" : "waiting calls:"));
    for (int i = 0; i < Math.max(code.size(), step.depth()); i++) {
      String waiting = i < step.depth() ? "  " + step.waiting().get(i).code() : "";
      text += row(i < code.size() ? code.get(i) : "", waiting);
    }
    return text;
  }

  private static String row(String left, String right) {
    return (Text.alignLeft(left, CODE_WIDTH) + right).stripTrailing() + "\n";
  }

  private static List<String> code(Step step) {
    String[] lines = step.call().fillIn(CODE).split("\n");
    List<String> code = new ArrayList<>();
    for (String mark : marks(step.stage())) {
      String line = mark.equals("skip") ? "    ..." : lines[code.size()];
      code.add(Text.alignLeft(mark, MARK_WIDTH) + line);
    }
    return code;
  }

  /** What stands before each line of the code. */
  private static List<String> marks(Stage stage) {
    return switch (stage) {
      case BASE_CASE -> List.of("", "  ->", "skip", "skip", "skip", "", "");
      case CLEAR -> List.of("", "done", "  ->", "", "", "", "");
      case MOVE -> List.of("", "done", "done", "  ->", "", "", "");
      case COVER -> List.of("", "done", "done", "done", "  ->", "", "");
      case RETURN -> List.of("", "done", "done", "done", "done", "", "  ->");
    };
  }

  private static String sentence(Step step) {
    Call call = step.call();
    String way = " from " + call.source() + " to " + call.target();
    String task = Text.count(call.disks(), "disk") + way;
    String own = "disk " + call.disks();
    String smaller = Text.count(call.disks() - 1, "disk");
    String outcome = call.disks() == 1 ? "had nothing to do" : "has returned";
    String caller = step.depth() == 0 ? "the program" : step.waiting().get(step.depth() - 1).code();
    return switch (step.stage()) {
      case BASE_CASE -> "With 0 disks it just returns, which stops the recursion.";
      case CLEAR ->
          "This call must move %s. To free %s,\nit calls itself to move %s to %s."
              .formatted(task, own, smaller, call.helper());
      case MOVE ->
          "Its call for %s %s,\nso %s was free, and has moved%s."
              .formatted(smaller, outcome, own, way);
      case COVER ->
          "To cover %s, it calls itself again,\nto move %s from %s on to the target, %s."
              .formatted(own, smaller, call.helper(), call.target());
      case RETURN -> "This call has moved " + task + ",\nand returns to " + caller + ".";
    };
  }
}
