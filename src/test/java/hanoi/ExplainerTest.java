package hanoi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.lang.StackWalker.StackFrame;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import terminal.Noise;
import terminal.Screen;
import terminal.Session;
import terminal.Terminal;

class ExplainerTest {
  private static String explain(Screen screen, int disks, String typed) {
    return Session.of(Launcher::new, screen, new StringReader(typed), "--explain", "" + disks)
        .out();
  }

  @Test
  void showsTheRolesTheStackAndASentence() {
    assertThat(explain(Screen.PIPE, 2, ""))
        .contains(
            """

            The base case
            A: helper  B: source  C: target
                |          |          |
               XXX         |          X
            =========  =========  =========
            Call stack, after 1 of 3 moves:
               move 2 disks from A to B             step 1: clear the smaller disks
                move 1 disk from A to C             step 3: bring the smaller disks back
              -> move 0 disks from B to C           base case: nothing to do

            A call for 0 disks returns at once, which is what stops the recursion.

            """);
  }

  @Test
  void tellsOfEveryCallMoveAndReturn() {
    assertThat(explain(Screen.PIPE, 2, "").lines().filter(line -> line.endsWith(".")).skip(1))
        .startsWith(
            "The first call must move 2 disks from A to B, with C as its helper.",
            "To free disk 2, a new call must move 1 disk from A to C.",
            "A call for 0 disks returns at once, which is what stops the recursion.",
            "The call for 0 disks has returned, so its caller can go on to move disk 1.",
            "With nothing on top of it, disk 1 has moved from A to C.",
            "A call for 0 disks returns at once, which is what stops the recursion.",
            "The call for 0 disks has returned, so its caller is done and returns too.",
            "The call for 1 disk has returned, so its caller can go on to move disk 2.",
            "With nothing on top of it, disk 2 has moved from A to B.",
            "To cover disk 2, a new call must move 1 disk from C to B.")
        .contains("The call for 1 disk has returned, so the first call is done too.");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 8})
  void theStackShownAtEveryMoveIsTheRealOne(int disks) throws IOException {
    List<String> source = Files.readAllLines(Path.of("src/main/java/hanoi/Hanoi.java"));
    List<List<String>> shown = new ArrayList<>();
    List<List<String>> real = new ArrayList<>();
    StringWriter spy =
        new StringWriter() {
          @Override
          public void write(String frame) {
            if (frame.startsWith("Moving")) {
              shown.add(
                  frame
                      .lines()
                      .filter(line -> line.contains("step "))
                      .map(
                          line ->
                              line.replaceAll(
                                  ".*move (\\d).* from (.) to (.) +step (\\d).*", "$1 $2 $3 $4"))
                      .toList());
              real.add(realCalls(disks, source));
            }
          }
        };
    Explainer explainer = new Explainer(Terminal.plain(Reader.nullReader(), spy));
    explainer.initializeTowers(disks, "A", "B", "C");
    Hanoi.moveTower(disks, "A", "B", "C", explainer);
    assertThat(shown).hasSize(Hanoi.movesFor(disks)).isEqualTo(real);
  }

  /** Takes the JVM's own stack, and reads each call's arguments from the line its caller is on. */
  private static List<String> realCalls(int disks, List<String> source) {
    List<StackFrame> frames =
        StackWalker.getInstance()
            .walk(all -> all.filter(f -> f.getMethodName().equals("moveTower")).toList());
    int top = source.stream().map(String::strip).toList().indexOf("if (disks > 0) {") + 1;
    Map<String, String> towers = Map.of("source", "A", "target", "B", "helper", "C");
    List<String> calls = new ArrayList<>();
    for (int depth = 0; depth < frames.size(); depth++) {
      int line = frames.get(frames.size() - 1 - depth).getLineNumber();
      calls.add(
          disks
              - depth
              + " "
              + towers.get("source")
              + " "
              + towers.get("target")
              + " "
              + (line - top));
      String[] passed = source.get(line - 1).split(", ");
      if (passed.length == 5) {
        towers =
            Map.of(
                "source",
                towers.get(passed[1]),
                "target",
                towers.get(passed[2]),
                "helper",
                towers.get(passed[3]));
      }
    }
    return calls;
  }

  @Test
  void everyStepFitsEightyByTwentyFour() {
    String[] frames = explain(Screen.COLOUR, 8, "\n".repeat(2000)).split("\033\\[\\d+H");
    int calls = 511;
    assertThat(frames.length - 1).isEqualTo(calls + 255 + (calls - 1)); // Calls, moves, returns.
    for (String frame : frames) {
      String visible =
          frame
              .replaceAll("\033(\\[[?0-9;]*[A-Za-z]|7)", "")
              .replace("\0338", "")
              .split("Solved")[0];
      assertThat(visible.lines()).hasSizeLessThanOrEqualTo(24).allMatch(line -> line.length() < 80);
    }
  }

  @Test
  void takesOneStepForEachEnterUntilToldOtherwise() {
    assertThat(explain(Screen.PLAIN, 3, "\n\nq\n\n").split("Call stack")).hasSize(1 + 3);
    assertThat(explain(Screen.PLAIN, 3, "\nQ\n")).doesNotContain("Solved");
    assertThat(explain(Screen.PLAIN, 3, ""))
        .containsOnlyOnce("Call stack")
        .doesNotContain("Solved");
    assertThat(explain(Screen.PLAIN, 3, "a\n")).containsOnlyOnce("Enter").contains("Solved in 7");
  }

  @ParameterizedTest
  @EnumSource(names = {"PIPE", "DUMB"})
  void runsStraightThroughOffATerminal(Screen screen) {
    assertThat(explain(screen, 3, "q\n"))
        .matches(Noise.PLAIN_TEXT)
        .doesNotContain("Enter")
        .contains("\nSolved in 7 moves\n");
  }
}
