package hanoi;

import hanoi.Step.Stage;
import java.util.List;

/** The {@code --tree} mode: the whole recursion, indented by depth. */
final class Outline {
  private static final String INDENT = "  ";
  private static final String PAGE =
      """
      A call's arguments are its disks, source, target and helper.
      Calls for 0 disks do nothing, and are left out.

      %s
      A call for n disks moves n - 1 disks, then one, then n - 1 again.
      So each extra disk doubles the moves and adds one: 1, 3, 7, 15, ...
      Those are always one short of 2, 4, 8, 16, ..., so n disks take 2^n - 1 moves.
      """;

  private Outline() {}

  static String of(List<Step> steps) {
    StringBuilder tree = new StringBuilder(steps.get(0).call().code() + "\n");
    for (Step step : steps) {
      Call call = step.call();
      String indent = INDENT.repeat(step.depth() + 1);
      if (step.stage() == Stage.MOVE) {
        tree.append(indent + "moveDisk(" + call.source() + ", " + call.target() + ")");
        tree.append("   move " + step.moves() + "\n");
      } else if (call.disks() > 1 && !step.endsCall()) {
        Call inner = step.stage() == Stage.CLEAR ? call.clearing() : call.covering();
        tree.append(indent + inner.code() + "\n");
      }
    }
    return PAGE.formatted(tree);
  }
}
