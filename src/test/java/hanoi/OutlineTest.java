package hanoi;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import terminal.Session;

class OutlineTest {
  @Test
  void showsEveryCallAndNumbersTheMoves() {
    assertThat(Session.of(Launcher::new, "", "--tree", "3").out())
        .isEqualTo(
            """
            Spike has handed the demon Glory a puzzle.
            The world ends when she solves it.

            Each call is moveTower(disks, source, target, helper).
            Calls for 0 disks do nothing, and are left out.

            moveTower(3, A, B, C)
              moveTower(2, A, C, B)
                moveTower(1, A, B, C)
                  moveDisk(A, B)   move 1
                moveDisk(A, C)   move 2
                moveTower(1, B, C, A)
                  moveDisk(B, C)   move 3
              moveDisk(A, B)   move 4
              moveTower(2, C, B, A)
                moveTower(1, C, A, B)
                  moveDisk(C, A)   move 5
                moveDisk(C, B)   move 6
                moveTower(1, A, B, C)
                  moveDisk(A, B)   move 7

            A call for n disks moves n - 1 disks, then one, then n - 1
            again. So each extra disk doubles the moves and adds one:
            1, 3, 7, 15, and so on. Those are always one short of
            2, 4, 8, 16, so n disks take 2^n - 1 moves.

            Solved in 7 moves
            Glory has her answer, and the world ends. Sorry, Spike.
            """);
  }
}
