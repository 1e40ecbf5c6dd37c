package hanoi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HintTest {
  private static final List<String> NAMES = List.of("A", "B", "C");

  /** How far every position is from the end, by breadth-first search backwards from there. */
  private static Map<Towers, Integer> distances(int disks) {
    Towers end = new Towers(NAMES, Collections.nCopies(disks, "B"));
    Map<Towers, Integer> distances = new HashMap<>(Map.of(end, 0));
    Queue<Towers> queue = new ArrayDeque<>(List.of(end));
    while (!queue.isEmpty()) {
      Towers towers = queue.remove();
      for (String pair : List.of("AB", "AC", "BA", "BC", "CA", "CB")) {
        Move move = Move.parse(pair).orElseThrow();
        if (towers.objection(move).isEmpty()
            && distances.putIfAbsent(towers.after(move), distances.get(towers) + 1) == null) {
          queue.add(towers.after(move));
        }
      }
    }
    return distances;
  }

  @Test
  void agreesWithBreadthFirstSearchEverywhere() {
    int positions = 0;
    for (int disks = 1; disks <= 8; disks++) {
      Map<Towers, Integer> distances = distances(disks);
      positions += distances.size();
      distances.forEach(
          (towers, distance) -> {
            assertThat(towers.isSolved()).isEqualTo(distance == 0);
            if (distance > 0) {
              Hint hint = Hint.of(towers);
              assertThat(hint.movesToGo()).isEqualTo(distance);
              assertThat(distances.get(towers.after(hint.move()))).isEqualTo(distance - 1);
            }
          });
    }
    assertThat(positions).isEqualTo(9840);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "CCCA | A to B, 8 moves | Disk 4 must reach B, and its way is clear.",
        "BCBB | B to A, 3 moves | Disk 2 must reach B, so disk 1 goes to A.",
        "ABCA | B to C, 10 moves | Disk 4 must reach B, so disk 2 goes to C.",
        "C | C to B, 1 move | Disk 1 must reach B, and its way is clear."
      })
  void givesTheGoalBehindTheMove(String places, String way, String goal) {
    assertThat(Hint.of(new Towers(NAMES, List.of(places.split("")))).text())
        .isEqualTo("Hint: " + way + " to go\n" + goal);
  }

  @Test
  void breaksALongChainIntoLines() {
    assertThat(Hint.of(Towers.start(7, "A", "B", "C")).text())
        .isEqualTo(
            """
            Hint: A to B, 127 moves to go
            Disk 7 must reach B, so disk 6 must reach C,
            so disk 5 must reach B, so disk 4 must reach C,
            so disk 3 must reach B, so disk 2 must reach C,
            so disk 1 goes to B.""");
  }
}
