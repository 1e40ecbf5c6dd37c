package hanoi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import terminal.Screen;
import terminal.Session;
import terminal.Terminal;
import terminal.Window;

class AnimationTest {
  private final StringBuilder out = new StringBuilder();
  private final List<Long> pauses = new ArrayList<>();

  /** What was written before each pause. */
  private final List<String> frames = new ArrayList<>();

  private Terminal terminal(Screen screen) {
    return new Terminal(Reader.nullReader(), out, System.err, screen);
  }

  private void pause(long time) {
    pauses.add(time);
    frames.add(out.toString());
    out.setLength(0);
  }

  private String written() {
    return String.join("", frames) + out;
  }

  private String watch(Screen screen, int disks, long delay) {
    return solve(disks, new WatchMode(terminal(screen), OptionalLong.of(delay), this::pause));
  }

  private HanoiViz animated() {
    return new Animation(terminal(Screen.COLOUR), OptionalLong.empty(), this::pause);
  }

  private String solve(int disks, HanoiViz viz) {
    viz.initializeTowers(disks, "A", "B", "C");
    Hanoi.moveTower(disks, "A", "B", "C", viz);
    return written();
  }

  @Test
  void aDiskLiftsCrossesAndDrops() {
    watch(Screen.MONOCHROME, 1, 1000);
    Window window = new Window(80, 24);
    List<String> seen = frames.stream().map(frame -> window.show(frame).text()).distinct().toList();
    assertThat(seen.get(3))
        .isEqualTo(
            """
            Move 1 of 1

             A    B    C
               X
             |    |    |
            ===  ===  ===
            """);
    assertThat(seen.stream().map(text -> text.split("\n")).map(rows -> rows[3] + "/" + rows[4]))
        .containsExactly(
            "/ X    |    |",
            " X/ |    |    |",
            "  X/ |    |    |",
            "   X/ |    |    |",
            "    X/ |    |    |",
            "     X/ |    |    |",
            "      X/ |    |    |",
            "/ |    X    |");
  }

  @Test
  void aDiskSlidesAlongBothPoles() {
    Towers before = new Towers(List.of("A", "B", "C"), List.of("C", "C", "A"));
    List<String> flight =
        new Picture(3, before.names(), Screen.PIPE).drawFlight(before, new Move("C", "A"));
    assertThat(flight.get(0) + flight.get(flight.size() - 2) + flight.get(flight.size() - 1))
        .isEqualTo(
            """
               A        B        C

               |        |        X
               |        |        |
             XXXXX      |       XXX
            =======  =======  =======
               A        B        C

               X        |        |
               |        |        |
             XXXXX      |       XXX
            =======  =======  =======
               A        B        C

               |        |        |
               X        |        |
             XXXXX      |       XXX
            =======  =======  =======
            """);
  }

  @Test
  void aSmallWindowIsClippedAndLeftWholeByEveryFrame() {
    watch(Screen.COLOUR, 8, 0);
    Window window = new Window(50, 10);
    assertThat(frames).allMatch(frame -> window.show(frame).isWhole());
    assertThat(window.overflowed()).isFalse();
    assertThat(window.text())
        .isEqualTo(
            """
            Move 255 of 255
                    |                 XXX                 |
                    |                XXXXX                |
                    |               XXXXXXX               |
                    |              XXXXXXXXX              |
                    |             XXXXXXXXXXX             |
                    |            XXXXXXXXXXXXX            |
                    |           XXXXXXXXXXXXXXX           |
            =================  =================  ============
            """);
  }

  @Test
  void eachDiskHasItsOwnColour() {
    List<String> disks =
        Pattern.compile("\033\\[38;5;\\d+mX+\033\\[0m")
            .matcher(watch(Screen.COLOUR, 8, 0))
            .results()
            .map(disk -> disk.group())
            .distinct()
            .toList();
    assertThat(disks.stream().map(disk -> disk.split("m")[0])).hasSize(8).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 7, 235, 1000})
  void eachMoveTakesTheDelay(long delay) {
    watch(Screen.COLOUR, 3, delay);
    assertThat(pauses.stream().mapToLong(pause -> pause).sum()).isEqualTo((1 + 7) * delay);
  }

  @ParameterizedTest
  @CsvSource({"3, 8000", "8, 60160"})
  void theDefaultIsASecondAMoveOrAMinuteInAll(int disks, long total) {
    solve(disks, animated());
    assertThat(pauses.stream().mapToLong(pause -> pause).sum()).isEqualTo(total);
  }

  @Test
  void aWrongSolverKeepsItsOwnPrintsAndLeavesTheTerminalWhole() {
    HanoiViz viz = animated();
    out.append("Before\n");
    viz.initializeTowers(1, "XXXXX", "", "C");
    viz.moveDisk("XXXXX", "C");
    out.append("Half a line: ");
    viz.moveDisk("C", "XXXXX");
    assertThatIllegalArgumentException().isThrownBy(() -> viz.moveDisk("C", ""));
    Window window = new Window(80, 24).show(written() + "After");
    assertThat(window.isWhole()).isTrue();
    assertThat(window.text())
        .isEqualTo(
            """
            Before
            XXXXX           C

              X      |      |
            =====  =====  =====

            Moving disk from XXXXX to C
            XXXXX           C

              |      |      X
            =====  =====  =====

            Half a line: Moving disk from C to XXXXX
            XXXXX           C

              X      |      |
            =====  =====  =====

            After
            """);
  }

  @ParameterizedTest
  @EnumSource(names = {"PIPE", "DUMB"})
  void printsStepsWithoutWaitingOffATerminal(Screen screen) {
    assertThat(watch(screen, 1, 1000))
        .isEqualTo(
            """
             A    B    C
             X    |    |
            ===  ===  ===

            Move 1 of 1
            Moving disk from A to B
             A    B    C
             |    X    |
            ===  ===  ===

            """);
    assertThat(pauses).isEmpty();
  }

  @Test
  void runsFromTheCommandLine() {
    assertThat(
            Session.of(
                    Launcher::new, Screen.PLAIN, Reader.nullReader(), "--watch", "2", "--delay=1")
                .out())
        .contains(
            "\nMove 2 of 3   Press Ctrl-C to stop.\n", "\nMove 3 of 3\n", "\nSolved in 3 moves\n");
  }
}
