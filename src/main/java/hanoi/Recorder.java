package hanoi;

import hanoi.Step.Frame;
import hanoi.Step.Stage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Lists the steps of a run. {@link Hanoi#moveTower} reports only its moves, which keeps it plain,
 * so this class repeats its recursion, and a test holds the two together.
 */
final class Recorder {
  private final List<Step> steps = new ArrayList<>();
  private final Deque<Frame> waiting = new ArrayDeque<>();
  private Towers towers;
  private int moves;

  private Recorder(Towers start) {
    towers = start;
  }

  static List<Step> stepsFor(int disks) {
    Recorder recorder = new Recorder(Towers.start(disks, Hanoi.SOURCE, Hanoi.TARGET, Hanoi.HELPER));
    recorder.follow(new Call(disks, Hanoi.SOURCE, Hanoi.TARGET, Hanoi.HELPER));
    return List.copyOf(recorder.steps);
  }

  private void follow(Call call) {
    if (call.disks() == 0) {
      note(call, Stage.BASE_CASE);
      return;
    }
    // Half of all calls are for 0 disks, and all alike, so only the first of them gets a step.
    note(call, Stage.CLEAR);
    if (call.disks() > 1 || moves == 0) {
      descend(call, Stage.CLEAR, call.clearing());
    }
    towers = towers.after(call.move());
    moves++;
    note(call, Stage.MOVE);
    if (call.disks() > 1) {
      note(call, Stage.COVER);
      descend(call, Stage.COVER, call.covering());
    }
    note(call, Stage.RETURN);
  }

  private void descend(Call caller, Stage stage, Call inner) {
    waiting.addLast(new Frame(caller, stage));
    follow(inner);
    waiting.removeLast();
  }

  private void note(Call call, Stage stage) {
    List<Frame> stack = new ArrayList<>(waiting);
    stack.add(new Frame(call, stage));
    steps.add(new Step(List.copyOf(stack), towers, moves));
  }
}
