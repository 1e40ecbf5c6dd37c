package hanoi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintStream;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import terminal.Screen;
import terminal.Session;
import terminal.Terminal;

class AnimationTest {
  private final List<Long> pauses = new ArrayList<>();

  private String watch(Screen screen, int disks, long delay) {
    StringBuilder out = new StringBuilder();
    PrintStream err = new PrintStream(PrintStream.nullOutputStream());
    Terminal terminal = new Terminal(Reader.nullReader(), out, err, screen);
    Animation animation = new Animation(terminal, delay, pauses::add);
    animation.initializeTowers(disks, "A", "B", "C");
    Hanoi.moveTower(disks, "A", "B", "C", animation);
    return out.toString();
  }

  @Test
  void aDiskLiftsCrossesAndDrops() {
    String out = watch(Screen.MONOCHROME, 1, 1000);
    List<String> frames =
        Arrays.stream(out.split("\033\\[H"))
            .skip(1)
            .map(f -> f.replaceAll("\033\\[2?[JK]", ""))
            .toList();
    assertThat(frames.get(2))
        .isEqualTo(
            """
            Move 1 of 1

             A    B    C
               X
             |    |    |
            ===  ===  ===

            """);
    assertThat(frames.stream().map(frame -> frame.split("\n")).map(rows -> rows[3] + "/" + rows[4]))
        .containsExactly(
            "/ X    |    |",
            " X/ |    |    |",
            "   X/ |    |    |",
            "     X/ |    |    |",
            "      X/ |    |    |",
            "/ |    X    |");
    assertThat(out).containsOnlyOnce("\033[2J");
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

  @Test
  void theDefaultIsEasyForThreeDisksAndAMinuteForEight() {
    assertThat(Animation.defaultDelay(3)).isEqualTo(1000);
    assertThat(Animation.defaultDelay(8) * 255).isBetween(59_000, 60_000);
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
        .contains("\nMove 3 of 3\n", "\nSolved in 3 moves\n");
  }
}
