package hanoi;

import java.util.List;

/**
 * One moment in a run of {@link Hanoi#moveTower}.
 *
 * @param stack the unfinished calls, oldest first: the last is running, and the others wait
 * @param moves how many have been made, including this step's own
 */
record Step(List<Frame> stack, Towers towers, int moves) {
  /** How far a call has got. */
  enum Stage {
    BASE_CASE,
    CLEAR,
    MOVE,
    COVER,
    RETURN
  }

  /** A call on the stack. One that waits is at CLEAR or COVER. */
  record Frame(Call call, Stage stage) {}

  /** The number of calls that wait. */
  int depth() {
    return stack.size() - 1;
  }

  Call call() {
    return stack.get(depth()).call();
  }

  Stage stage() {
    return stack.get(depth()).stage();
  }

  boolean endsCall() {
    return stage() == Stage.BASE_CASE || stage() == Stage.RETURN;
  }
}
