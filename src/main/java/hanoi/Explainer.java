package hanoi;

import hanoi.Call.Step;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import terminal.Terminal;
import terminal.Text;

/**
 * The {@code --explain} mode. {@link Hanoi#moveTower} reports only its moves, which keeps it plain.
 * What it does between two moves never varies, so this class can keep a copy of its call stack.
 */
final class Explainer extends HanoiViz {
  private static final int TASK_WIDTH = 40;

  private final Deque<Call> stack = new ArrayDeque<>();
  private boolean waiting;
  private boolean stopped;

  Explainer(Terminal terminal) {
    super(terminal);
    waiting = terminal.screen().canPause();
  }

  @Override
  void showStart() {
    List<String> names = towers().names();
    Call first = new Call(towers().disks(), names.get(0), names.get(1), names.get(2), Step.CLEAR);
    descend(
        first,
        "The first call must " + first.task() + ", with " + first.helper() + " as its helper.");
  }

  @Override
  void showMove(Towers before, Move move) {
    Call call = stack.removeLast();
    stack.addLast(call.at(Step.MOVE));
    show(
        move.announcement(),
        "With nothing on top of it, disk "
            + call.disks()
            + " has moved from "
            + move.from()
            + " to "
            + move.to()
            + ".");
    stack.removeLast();
    stack.addLast(call.at(Step.BRING_BACK));
    callInner();
  }

  @Override
  boolean stopped() {
    return stopped;
  }

  /**
   * Follows the calls down to the base case, and back up to the one that will make the next move.
   */
  private void descend(Call call, String sentence) {
    stack.addLast(call);
    if (call.disks() > 0) {
      show("A new call", sentence);
      callInner();
    } else {
      show(
          "The base case",
          "A call for 0 disks returns at once, which is what stops the recursion.");
      unwind();
    }
  }

  private void callInner() {
    Call caller = stack.getLast();
    String purpose = caller.step() == Step.CLEAR ? "To free disk " : "To cover disk ";
    descend(
        caller.inner(),
        purpose + caller.disks() + ", a new call must " + caller.inner().task() + ".");
  }

  private void unwind() {
    Call done = stack.removeLast();
    while (!stack.isEmpty()) {
      Call caller = stack.getLast();
      String returned = "The call for " + Text.count(done.disks(), "disk") + " has returned, so ";
      if (caller.step() == Step.CLEAR) {
        show(
            "Back in the caller",
            returned + "its caller can go on to move disk " + caller.disks() + ".");
        return;
      }
      String end =
          stack.size() == 1 ? "the first call is done too." : "its caller is done and returns too.";
      show("Back in the caller", returned + end);
      done = stack.removeLast();
    }
  }

  private void show(String headline, String sentence) {
    if (stopped) {
      return;
    }
    terminal.redraw(headline + "\n" + towersWithRoles() + calls() + "\n" + sentence + "\n");
    if (waiting) {
      String answer = terminal.ask("Enter: next step   A: run to the end   Q: stop");
      answer = answer.toUpperCase(Locale.ROOT);
      stopped = answer.startsWith("Q") || terminal.inputEnded();
      waiting = !answer.startsWith("A");
    }
    if (!terminal.screen().canRedraw()) {
      terminal.println("");
    }
  }

  private String towersWithRoles() {
    Call call = stack.getLast();
    List<String> labels = towers().names().stream().map(n -> n + ": " + call.role(n)).toList();
    return new Picture(towers().disks(), labels, terminal.screen()).draw(towers());
  }

  private String calls() {
    StringBuilder text = new StringBuilder("Call stack, after " + moves() + " of ");
    text.append(Text.count(Hanoi.movesFor(towers().disks()), "move")).append(":\n");
    int depth = 1;
    for (Call call : stack) {
      String mark = depth == stack.size() ? "-> " : "   ";
      String task = " ".repeat(depth++ - 1) + mark + call.task();
      text.append(Text.alignLeft(task, TASK_WIDTH)).append(call.progress()).append('\n');
    }
    return text.toString();
  }
}
