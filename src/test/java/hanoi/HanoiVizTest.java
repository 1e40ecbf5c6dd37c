package hanoi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.BufferedOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import terminal.Jvm;

class HanoiVizTest {
  private final StringBuilder out = new StringBuilder();
  private final HanoiViz viz = new HanoiViz(out);

  @Test
  void drawsTheStartAndEachMove() {
    viz.initializeTowers(3, "A", "B", "C");
    viz.moveDisk("A", "B");
    assertThat(out)
        .hasToString(
            """
               A        B        C
               X        |        |
              XXX       |        |
             XXXXX      |        |
            =======  =======  =======

            Moving disk from A to B
               A        B        C
               |        |        |
              XXX       |        |
             XXXXX      X        |
            =======  =======  =======

            """);
  }

  @Test
  void widensForALongName() {
    viz.initializeTowers(1, "Sunnydale", "B", "Home");
    assertThat(out)
        .hasToString(
            """
            Sunnydale      B        Home
                X          |          |
            =========  =========  =========

            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "A | B | Disk 2 cannot go on disk 1, which is smaller.",
        "C | A | Tower C has no disk to move.",
        "A | A | A disk must move to another tower.",
        "A | D | There is no tower D.",
        "E | A | There is no tower E."
      })
  void anIllegalMoveThrowsAndChangesNothing(String from, String to, String why) {
    viz.initializeTowers(3, "A", "B", "C");
    viz.moveDisk("A", "B");
    Towers before = viz.towers();
    out.setLength(0);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> viz.moveDisk(from, to))
        .withMessage("Move 2, " + from + " to " + to + ": " + why);
    assertThat(viz.towers()).isEqualTo(before);
    assertThat(viz.moveCount()).isOne();
    assertThat(out).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"0, A, B, C", "9, A, B, C", "3, A, A, C", "3, A, B, A", "3, A, B, B"})
  void refusesAnImpossibleStart(int disks, String source, String target, String helper) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> viz.initializeTowers(disks, source, target, helper));
  }

  @Test
  void needsTowersBeforeAMove() {
    assertThatIllegalStateException().isThrownBy(() -> viz.moveDisk("A", "B"));
    assertThat(viz.isSolved()).isFalse();
    assertThat(viz.moveCount()).isZero();
  }

  @Test
  void isSolvedOnlyOnTheTargetAndCountsFromEachStart() {
    viz.initializeTowers(1, "A", "B", "C");
    viz.moveDisk("A", "C");
    assertThat(viz.isSolved()).isFalse();
    viz.moveDisk("C", "B");
    assertThat(viz.isSolved()).isTrue();
    assertThat(viz.moveCount()).isEqualTo(2);
    viz.initializeTowers(1, "A", "B", "C");
    assertThat(viz.isSolved()).isFalse();
    assertThat(viz.moveCount()).isZero();
  }

  /** Prints between moves, to a buffer that it never flushes. */
  static final class Learner {
    public static void main(String[] args) {
      System.setOut(new PrintStream(new BufferedOutputStream(System.out), false, UTF_8));
      HanoiViz viz = HanoiViz.animated();
      viz.initializeTowers(1, "A", "B", "C");
      System.out.println("My turn");
      viz.moveDisk("A", "C");
    }
  }

  @Test
  void animatedFlushesPlainPicturesIntoAPipe(@TempDir Path home) throws Exception {
    assertThat(Jvm.run(home, "", Learner.class.getName()).out())
        .isEqualToNormalizingNewlines(
            """
             A    B    C
             X    |    |
            ===  ===  ===

            My turn
            Moving disk from A to C
             A    B    C
             |    |    X
            ===  ===  ===

            """);
  }
}
