package hanoi;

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
  private final Deque<Call> waiting = new ArrayDeque<>();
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
    descend(call, Stage.CLEAR, call.clearing());
    towers = towers.after(call.move());
    moves++;
    note(call, Stage.MOVE);
    descend(call, Stage.COVER, call.covering());
    note(call, Stage.RETURN);
  }

  /** Half of all calls are for 0 disks, and all alike, so only the first of them gets steps. */
  private void descend(Call caller, Stage stage, Call inner) {
    if (inner.disks() > 0 || moves == 0) {
      note(caller, stage);
      waiting.addLast(caller);
      follow(inner);
      waiting.removeLast();
    }
  }

  private void note(Call call, Stage stage) {
    steps.add(new Step(List.copyOf(waiting), call, stage, towers, moves));
  }
}
