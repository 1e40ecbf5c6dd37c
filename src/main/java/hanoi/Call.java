package hanoi;

import terminal.Text;

/** One call of {@link Hanoi#moveTower}: its arguments, and the line that it is on. */
record Call(int disks, String source, String target, String helper, Step step) {
  /** The three lines inside the {@code if}, in order. */
  enum Step {
    CLEAR,
    MOVE,
    BRING_BACK
  }

  Call at(Step next) {
    return new Call(disks, source, target, helper, next);
  }

  /** The call that this one makes at its first or its last step. */
  Call inner() {
    return step == Step.CLEAR
        ? new Call(disks - 1, source, helper, target, Step.CLEAR)
        : new Call(disks - 1, helper, target, source, Step.CLEAR);
  }

  String role(String tower) {
    return tower.equals(source) ? "source" : tower.equals(target) ? "target" : "helper";
  }

  String task() {
    return "move " + Text.count(disks, "disk") + " from " + source + " to " + target;
  }

  String progress() {
    if (disks == 0) {
      return "base case: nothing to do";
    }
    return switch (step) {
      case CLEAR -> "step 1: clear the smaller disks";
      case MOVE -> "step 2: move its own disk";
      case BRING_BACK -> "step 3: bring the smaller disks back";
    };
  }
}
