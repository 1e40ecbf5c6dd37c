package hanoi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.StackWalker.StackFrame;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terminal.Screen;

class SlidesTest {
  private static final Path SOURCE = Path.of("src/main/java/hanoi/Hanoi.java");

  private static String text(Slide slide) {
    return slide.scene() + slide.caption() + "\n";
  }

  private static List<String> opening(int disks) {
    Step first = Recorder.stepsFor(disks).get(0);
    return Slides.opening(first, Screen.PIPE).stream().map(SlidesTest::text).toList();
  }

  private static List<String> slides(int disks) {
    return Recorder.stepsFor(disks).stream().map(s -> text(Slides.of(s, Screen.PIPE))).toList();
  }

  @Test
  void opensWithThePuzzle() {
    assertThat(opening(2).get(0))
        .isEqualTo(
            """
            The Towers of Hanoi
            A: source  B: target  C: helper
                X          |          |
               XXX         |          |
            =========  =========  =========

            The goal is to move every disk from A, the source, to B,
            the target. C is the helper, where disks can be set aside.

            There are two rules:
            1. Move one disk at a time, from the top of a tower.
            2. Never put a disk on a smaller one.

            The smallest is called disk 1, the next disk 2, and so on.
            """);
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
            Moves: 0 of 3                  Call stack            Next
               moveTower(1, A, C, B) {     moveTower(2, A, B, C) move
            done if (1 > 0) {              moveTower(1, A, C, B) <- now
              ->   moveTower(0, A, B, C);
                   moveDisk(A, C);
                   moveTower(0, B, C, A);
                 }
               }

            This call must move 1 disk from A to C. To free disk 1,
            it calls itself to move 0 disks to B.

            The base case: a call for 0 disks stops the recursion
            A: source  B: target  C: helper
                X          |          |
               XXX         |          |
            =========  =========  =========
            Moves: 0 of 3                  Call stack            Next
               moveTower(0, A, B, C) {     moveTower(2, A, B, C) move
              -> if (0 > 0) {              moveTower(1, A, C, B) move
            skip   ...                     moveTower(0, A, B, C) <- now
            skip   ...
            skip   ...
                 }
               }

            It just returns. Later calls for 0 disks are passed over.

            Moving disk from A to C
            A: source  B: helper  C: target
                |          |          |
               XXX         |          X
            =========  =========  =========
            Moves: 1 of 3                  Call stack            Next
               moveTower(1, A, C, B) {     moveTower(2, A, B, C) move
            done if (1 > 0) {              moveTower(1, A, C, B) <- now
            done   moveTower(0, A, B, C);
              ->   moveDisk(A, C);
                   moveTower(0, B, C, A);
                 }
               }

            Its call for 0 disks had nothing to do,
            so disk 1 was free, and has moved from A to C.
            """);
  }

  @Test
  void showsTheSecondSmallerCallBeingMadeAndBeginning() {
    assertThat(String.join("\n", slides(2).subList(6, 8)))
        .isEqualTo(
            """
            Now for the smaller disks
            A: source  B: target  C: helper
                |          |          |
                |         XXX         X
            =========  =========  =========
            Moves: 2 of 3                  Call stack            Next
               moveTower(2, A, B, C) {     moveTower(2, A, B, C) <- now
            done if (2 > 0) {
            done   moveTower(1, A, C, B);
            done   moveDisk(A, B);
              ->   moveTower(1, C, B, A);
                 }
               }

            To cover disk 2, it calls itself again,
            to move 1 disk from C on to the target, B.

            A new call
            A: helper  B: target  C: source
                |          |          |
                |         XXX         X
            =========  =========  =========
            Moves: 2 of 3                  Call stack            Next
               moveTower(1, C, B, A) {     moveTower(2, A, B, C) return
            done if (1 > 0) {              moveTower(1, C, B, A) <- now
              ->   moveTower(0, C, A, B);
                   moveDisk(C, B);
                   moveTower(0, A, B, C);
                 }
               }

            This call must move 1 disk from C to B. To free disk 1,
            it calls itself to move 0 disks to A.
            """);
  }

  @Test
  void aCallThatIsDoneSaysWhatItsCallerDoesNext() {
    assertThat(slides(2).stream().filter(slide -> slide.startsWith("The call is done")))
        .map(slide -> slide.split("and returns to\n")[1])
        .containsExactly(
            "moveTower(2, A, B, C), which will move disk 2.\n",
            "moveTower(2, A, B, C), which will return too.\n",
            "the program, with the puzzle solved.\n");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 8})
  void everyCallIsSeenToBeginButLaterBaseCases(int disks) {
    List<String> slides = slides(disks);
    assertThat(slides).filteredOn(s -> s.startsWith("A new call")).hasSize(Hanoi.movesFor(disks));
    assertThat(slides).filteredOn(s -> s.startsWith("The base case")).hasSize(1);
    assertThat(slides).filteredOn(s -> s.contains("passed over")).hasSize(1);
  }

  @Test
  void theCodeShownIsTheSourceWithoutTypesAndViz() throws IOException {
    String shown = opening(1).get(1).split("\n\n|\n\\(")[1];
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

  private static List<String> shownCalls(String slide) {
    Pattern frame = Pattern.compile("moveTower\\([^)]*\\) (move|return|<- now)");
    return frame.matcher(slide).results().map(found -> found.group()).toList();
  }

  /**
   * Takes the JVM's own stack, and reads arguments and marks from the line that each call is on.
   */
  private static List<String> realCalls(int disks, List<String> source) {
    List<StackFrame> frames =
        StackWalker.getInstance()
            .walk(all -> all.filter(f -> f.getMethodName().equals("moveTower")).toList());
    List<String> towers = List.of("A", "B", "C");
    List<String> calls = new ArrayList<>();
    for (int depth = 0; depth < frames.size(); depth++) {
      int number = frames.get(frames.size() - 1 - depth).getLineNumber();
      String line = source.get(number - 1);
      String below = source.get(number).contains("moveDisk") ? "move" : "return";
      String mark = line.contains("moveDisk") ? "<- now" : below;
      calls.add("moveTower(" + (disks - depth) + ", " + String.join(", ", towers) + ") " + mark);
      Map<String, String> named =
          Map.of("source", towers.get(0), "target", towers.get(1), "helper", towers.get(2));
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
