package games;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terminal.Jvm;
import terminal.Session;

class MainTest {
  private static final String MAIN = "games.Main";

  @TempDir Path home;

  @Test
  void handsTheOptionsAndTheStatusToTheGame() throws Exception {
    assertThat(Jvm.run(home, "", MAIN, "hanoi", "3").out()).contains("\nSolved in 7 moves\n");
    assertThat(Jvm.run(home, "", MAIN, "wordgame", "--solve", "QI").out())
        .isEqualTo("QI 11\nI 1\n");
    assertThat(Jvm.run(home, "", MAIN, "hanoi", "9").status()).isEqualTo(2);
  }

  @Test
  void saysWhatTheGamesAre() throws Exception {
    Session session = Jvm.run(home, "", MAIN);
    assertThat(session.status()).isZero();
    assertThat(session.out()).contains("\n  hanoi ", "\n  wordgame ");
    assertThat(Jvm.run(home, "", MAIN, "chess"))
        .isEqualTo(
            new Session(
                2,
                "",
                "towers-and-tiles: name a game first, hanoi or wordgame, not \"chess\" (see --help)\n"));
  }
}
