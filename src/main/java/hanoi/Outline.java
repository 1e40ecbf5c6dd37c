package hanoi;

import hanoi.Step.Stage;
import java.util.List;

/** The {@code --tree} mode: the whole recursion, indented by depth. */
final class Outline {
  private static final String INDENT = "  ";
  private static final String PAGE =
      """
      Each call is moveTower(disks, source, target, helper).
      Calls for 0 disks do nothing, and are left out.

      %s
      A call for n disks moves n - 1 disks, then one, then n - 1
      again. So each extra disk doubles the moves and adds one:
      1, 3, 7, 15, and so on. Those are always one short of
      2, 4, 8, 16, so n disks take 2^n - 1 moves.
      """;

  private Outline() {}

  static String of(List<Step> steps) {
    StringBuilder tree = new StringBuilder();
    for (Step step : steps) {
      Call call = step.call();
      String indent = INDENT.repeat(step.depth());
      if (step.stage() == Stage.CLEAR) {
        tree.append(indent + call.code() + "\n");
      } else if (step.stage() == Stage.MOVE) {
        tree.append(indent + INDENT + call.fillIn("moveDisk(source, target)"));
        tree.append("   move " + step.moves() + "\n");
      }
    }
    return PAGE.formatted(tree);
  }
}
