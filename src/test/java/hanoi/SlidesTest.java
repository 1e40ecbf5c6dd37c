package hanoi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.StackWalker.StackFrame;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terminal.Screen;

class SlidesTest {
  private static final Path SOURCE = Path.of("src/main/java/hanoi/Hanoi.java");

  private static List<String> slides(int disks) {
    return Recorder.stepsFor(disks).stream().map(step -> Slides.of(step, Screen.PIPE)).toList();
  }

  @Test
  void showsTheFirstBaseCaseInFull() {
    assertThat(String.join("\n", slides(2).subList(1, 4)))
        .isEqualTo(
            """
            A new call
            A: source  B: helper  C: target
                X          |          |
               XXX         |          |
            =========  =========  =========
            Moves: 0 of 3                    Call stack, waiting calls:
                 moveTower(1, A, C, B) {       moveTower(2, A, B, C)
            done   if (1 > 0) {
              ->     moveTower(0, A, B, C);
                     moveDisk(A, C);
                     moveTower(0, B, C, A);
                   }
                 }
            This call must move 1 disk from A to C. To free disk 1,
            it calls itself to move 0 disks to B.

            The base case
            A: source  B: target  C: helper
                X          |          |
               XXX         |          |
            =========  =========  =========
            Moves: 0 of 3                    Call stack, waiting calls:
                 moveTower(0, A, B, C) {       moveTower(2, A, B, C)
              ->   if (0 > 0) {                moveTower(1, A, C, B)
            skip     ...
            skip     ...
            skip     ...
                   }
                 }
            With 0 disks it just returns, which stops the recursion.

            Moving disk from A to C
            A: source  B: helper  C: target
                |          |          |
               XXX         |          X
            =========  =========  =========
            Moves: 1 of 3                    Call stack, waiting calls:
                 moveTower(1, A, C, B) {       moveTower(2, A, B, C)
            done   if (1 > 0) {
            done     moveTower(0, A, B, C);
              ->     moveDisk(A, C);
                     moveTower(0, B, C, A);
                   }
                 }
            Its call for 0 disks had nothing to do,
            so disk 1 was free, and has moved from A to C.
            """);
  }

  @Test
  void showsTheSecondSmallerCallBeingMade() {
    assertThat(slides(2).get(6))
        .isEqualTo(
            """
            Now for the smaller disks
            A: source  B: target  C: helper
                |          |          |
                |         XXX         X
            =========  =========  =========
            Moves: 2 of 3                    Call stack, none waiting
                 moveTower(2, A, B, C) {
            done   if (2 > 0) {
            done     moveTower(1, A, C, B);
            done     moveDisk(A, B);
              ->     moveTower(1, C, B, A);
                   }
                 }
            To cover disk 2, it calls itself again,
            to move 1 disk from C on to the target, B.
            """);
  }

  @Test
  void foldsAwayEveryLaterBaseCase() {
    assertThat(slides(3)).hasSize(22).filteredOn(slide -> slide.contains("base case")).hasSize(1);
  }

  @Test
  void theCodeShownIsTheSourceWithoutTypesAndViz() throws IOException {
    String shown = Slides.OPENING.split("\n\n")[1];
    String source =
        Files.readString(SOURCE).replaceAll("\\bint |String |, (HanoiViz )?viz|viz\\.", "");
    assertThat(shown).startsWith("moveTower(").endsWith("\n}");
    assertThat(source).containsIgnoringWhitespaces(shown);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 8})
  void theStackShownAtEveryMoveIsTheRealOne(int disks) throws IOException {
    List<String> source = Files.readAllLines(SOURCE);
    List<List<String>> real = new ArrayList<>();
    HanoiViz spy =
        new HanoiViz(new StringBuilder()) {
          @Override
          public void moveDisk(String from, String to) {
            real.add(realCalls(disks, source));
          }
        };
    Hanoi.moveTower(disks, "A", "B", "C", spy);
    assertThat(
            slides(disks).stream().filter(s -> s.startsWith("Moving")).map(SlidesTest::shownCalls))
        .hasSize(Hanoi.movesFor(disks))
        .isEqualTo(real);
  }

  /** The waiting calls, which end their lines, and then the current one, which opens a brace. */
  private static List<String> shownCalls(String slide) {
    List<String> calls = new ArrayList<>();
    for (String after : List.of("\n", " \\{")) {
      Pattern call = Pattern.compile("moveTower\\([^)]*\\)(?=" + after + ")");
      call.matcher(slide).results().map(MatchResult::group).forEach(calls::add);
    }
    return calls;
  }

  /** Takes the JVM's own stack, and reads each call's arguments from the line its caller is on. */
  private static List<String> realCalls(int disks, List<String> source) {
    List<StackFrame> frames =
        StackWalker.getInstance()
            .walk(all -> all.filter(f -> f.getMethodName().equals("moveTower")).toList());
    List<String> towers = List.of("A", "B", "C");
    List<String> calls = new ArrayList<>();
    for (int depth = 0; depth < frames.size(); depth++) {
      calls.add("moveTower(" + (disks - depth) + ", " + String.join(", ", towers) + ")");
      Map<String, String> named =
          Map.of("source", towers.get(0), "target", towers.get(1), "helper", towers.get(2));
      String line = source.get(frames.get(frames.size() - 1 - depth).getLineNumber() - 1);
      towers =
          Pattern.compile(", ")
              .splitAsStream(line)
              .filter(named::containsKey)
              .map(named::get)
              .toList();
    }
    return calls;
  }
}
