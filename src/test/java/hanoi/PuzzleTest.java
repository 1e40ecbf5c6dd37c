package hanoi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Reader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import terminal.Noise;
import terminal.Screen;
import terminal.Session;

class PuzzleTest {
  /** Plays lines that are given with semicolons between them. */
  private static String play(int disks, String lines) {
    Session session = Session.of(Launcher::new, lines.replace(';', '\n'), "--play", "" + disks);
    assertThat(session.status()).isZero();
    return session.out();
  }

  @Test
  void showsAWholeGame() {
    assertThat(play(1, "ba;ab"))
        .isEqualTo(
            """
            Spike has handed the demon Glory a puzzle.
            The world ends when she solves it.

            Bring every disk to tower B.
            Move one disk at a time, and never onto a smaller one.
            Type a move like AB or A to B, or one of these:
            U: undo  H: hint  S: solve from here  Q: quit

             A    B    C
             X    |    |
            ===  ===  ===
            Moves: 0   Least possible: 1

            Your move >\s
            Tower B has no disk to move.
            Your move >\s
            Moving disk from A to B
             A    B    C
             |    X    |
            ===  ===  ===
            Moves: 1   Least possible: 1

            Solved in 1 move
            Perfect! You matched the least possible, unaided.
            Glory has her answer, and the world ends. Sorry, Spike.
            """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"ab", "A B", "a to b", " A  TO\tB ", "a-b", "a -> b", "a,b"})
  void takesAMoveAsPeopleTypeIt(String move) {
    assertThat(play(1, move)).contains("\nSolved in 1 move\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ac;ac;ad;aa;abc;;ab;cb | 3 | Perfect! You matched the least possible, unaided.",
        "ab;ac;u;undo;u;ac;ab;cb | 3 | Perfect! You matched the least possible, unaided.",
        "ab;bc;ab;cb | 4 | That is 1 more than the least possible, 3.",
        "hint;ac;ab;cb | 3 | That is the least possible, with help. Now try it alone!",
        "ab;s | 4 | That is 1 more than the least possible, 3, with help."
      })
  void countsLegalMovesAndJudgesTheEnding(String lines, int moves, String verdict) {
    assertThat(play(2, lines)).contains("\nSolved in " + moves + " moves\n" + verdict + "\n");
  }

  @Test
  void numbersTheDisksOnATerminal() {
    assertThat(
            Session.of(Launcher::new, Screen.MONOCHROME, Reader.nullReader(), "--play", "3").out())
        .contains(
            """
               A        B        C
               1        |        |
              X2X       |        |
             XX3XX      |        |
            =======  =======  =======
            """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"help", "HELP", "?"})
  void givesTheKeysWhichIsNotAHint(String typed) {
    assertThat(play(1, typed + ";ab"))
        .contains(
            """
            Your move >\s
            Type a move like AB or A to B, or one of these:
            U: undo  H: hint  S: solve from here  Q: quit
            Your move >\s
            """,
            "unaided");
  }

  @Test
  void undoesAsFarAsTheStart() {
    assertThat(play(2, "ab;u;u"))
        .contains("Took back the last move.\n  A      B      C\n  X      |      |\n")
        .contains("\nThere is no move to undo.\n");
  }

  @Test
  void hintsFromWhereThePlayerIs() {
    assertThat(play(3, "ac;h")).contains("\nHint: C to B, 7 moves to go\nDisk 3 must reach B");
  }

  @Test
  void remarksOnAWholeTowerOnTheHelper() {
    assertThat(play(2, "ab;ac;bc;cb"))
        .containsOnlyOnce("whole tower")
        .contains(
            "Moves: 3   Least possible: 3\n\nThe whole tower is on C, but it must end on B.\n");
  }

  @ParameterizedTest
  @CsvSource({"hi, \"hi\" is not a move.", "ad, There is no tower D.", "da, There is no tower D."})
  void tellsAShortWordFromASlip(String typed, String answer) {
    assertThat(play(2, typed)).contains("> \n" + answer + "\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ab;q;bc", "ab"})
  void stopsOnQuitOrTheEndOfInput(String lines) {
    assertThat(play(2, lines)).endsWith("> \nStopped after 1 move. The world is safe for now.\n");
  }

  @Test
  void survivesRandomBytes() {
    for (int seed = 0; seed < 200; seed++) {
      String typed = Noise.text(seed, "\n", "\n", "a", "b", "c", "u", "h", " ", "\033[A");
      assertThat(play(3, typed)).as("seed %d", seed).matches(Noise.PLAIN_TEXT);
    }
  }
}
