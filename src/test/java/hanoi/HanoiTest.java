package hanoi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HanoiTest {
  private final StringBuilder out = new StringBuilder();
  private final HanoiViz viz = new HanoiViz(out);

  /** Replays the announced moves on plain stacks, so as not to rely on {@link Towers}. */
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
  void makesTheLeastNumberOfLegalMovesAndEndsOnB(int disks) {
    viz.initializeTowers(disks, "A", "B", "C");
    Hanoi.moveTower(disks, "A", "B", "C", viz);

    Map<String, Deque<Integer>> stacks =
        Map.of("A", new ArrayDeque<>(), "B", new ArrayDeque<>(), "C", new ArrayDeque<>());
    for (int disk = disks; disk > 0; disk--) {
      stacks.get("A").push(disk);
    }
    List<String> moves = out.toString().lines().filter(line -> line.startsWith("Moving")).toList();
    for (String move : moves) {
      int disk = stacks.get(move.split(" ")[3]).pop();
      Deque<Integer> target = stacks.get(move.split(" ")[5]);
      assertThat(target).allMatch(below -> below > disk);
      target.push(disk);
    }
    assertThat(moves).hasSize((int) Math.pow(2, disks) - 1).hasSize(Hanoi.movesFor(disks));
    assertThat(stacks.get("B")).hasSize(disks);
    assertThat(out.toString().lines()).allMatch(line -> line.length() <= 80);
  }

  @Test
  void aTowerOfNoDisksNeedsNoMoves() {
    Hanoi.moveTower(0, "A", "B", "C", viz);
    assertThat(out).isEmpty();
  }
}
