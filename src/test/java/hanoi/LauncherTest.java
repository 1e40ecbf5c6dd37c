package hanoi;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import terminal.Noise;
import terminal.Session;

class LauncherTest {
  private static Session run(String typed, String... args) {
    return Session.of(Launcher::new, typed, args);
  }

  @Test
  void asksAndSolves() {
    assertThat(run("  1 \r\n").out())
        .isEqualTo(
            """
            Spike has handed the demon Glory a puzzle. The world ends when she solves it.
            How many disks (1-8) >\s

             A    B    C
             X    |    |
            ===  ===  ===

            Moving disk from A to B
             A    B    C
             |    X    |
            ===  ===  ===

            Solved in 1 move
            Glory has her answer, and the world ends. Sorry, Spike.
            Next time, try --watch, --explain or --play.
            """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "9", "-1", "2.5", "two", "", "²", "123456789012345678901234567890"})
  void asksAgainAfterABadNumber(String typed) {
    assertThat(run(typed + "\n3\n").out())
        .contains("> \nPlease type a whole number from 1 to 8.\nHow many disks (1-8) > ")
        .contains("\nSolved in 7 moves\n");
  }

  @Test
  void anArgumentSkipsTheQuestion() {
    assertThat(run("", "5").out()).doesNotContain("> ").contains("\nSolved in 31 moves\n");
  }

  @Test
  void endsCleanlyAtTheEndOfInput() {
    Session session = run("");
    assertThat(session.status()).isZero();
    assertThat(session.out()).endsWith("How many disks (1-8) > \n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "9 | the number of disks must be a whole number from 1 to 8, not \"9\"",
        "-1 | the number of disks must be a whole number from 1 to 8, not \"-1\"",
        "3 4 | unexpected argument \"4\"",
        "three 3 | the number of disks must be a whole number from 1 to 8, not \"three\"",
        "3 disks | unexpected argument \"disks\"",
        "explain 3 | unexpected argument \"explain\": did you mean --explain?",
        "3 Play | unexpected argument \"Play\": did you mean --play?",
        "watch --delay 5 | unexpected argument \"watch\": did you mean --watch?",
        "--watch delay=5 | unexpected argument \"delay\": did you mean --delay?",
        "-tree | unknown option \"-tree\": did you mean --tree?",
        "--explian | unknown option \"--explian\": did you mean --explain?",
        "--play --watch | --watch and --play cannot be used together",
        "--tree --explain | --explain and --tree cannot be used together",
        "--delay 5 | --delay goes only with --watch",
        "--watch --delay -1 | --delay must be a whole number from 0 to 60000, not \"-1\"",
        "--fast | unknown option \"--fast\""
      })
  void aWrongCommandLineGetsOneLine(String args, String cause) {
    assertThat(run("", args.split(" ")))
        .isEqualTo(new Session(2, "", "hanoi: " + cause + " (see --help)\n"));
  }

  /** The input makes {@code --play} say each of its sentences. */
  @ParameterizedTest
  @CsvSource({
    "--help, ''",
    "--watch 8, ''",
    "--explain 8, ''",
    "--tree, nine;8",
    "--play 8, u;?;h;ba;aa;ad;ab;ab;u;ab;there is no such move as this one;h;s",
    "--play 1, a\033[A;ac;cb",
    "--play 1, h;ab",
    "--play 1, ab",
    "--play 1, q"
  })
  void everyModeFitsSixtyColumns(String args, String lines) {
    assertThat(run(lines.replace(';', '\n'), args.split(" ")).out().lines())
        .isNotEmpty()
        .allSatisfy(line -> assertThat(line).hasSizeLessThan(60));
  }

  @Test
  void survivesRandomBytes() {
    for (int seed = 0; seed < 200; seed++) {
      Session session = run(Noise.text(seed, "\n", "\r", "2", "0", " ", "\033[A", "-"));
      assertThat(session.status()).as("seed %d", seed).isZero();
      assertThat(session.out()).as("seed %d", seed).matches(Noise.PLAIN_TEXT);
    }
  }
}
