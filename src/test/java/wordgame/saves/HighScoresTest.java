package wordgame.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wordgame.Player;

class HighScoresTest {
  @TempDir Path folder;
  private Player player;

  @BeforeEach
  void sitDown() {
    player = new Player(folder);
  }

  /** Plays the deal that starts Z T U B A A U, and says whether that was a personal best. */
  private boolean isBest(String moves) {
    return player.run("d;" + moves + ";q", "--seed", "42").out().contains("A new personal best!");
  }

  @Test
  void ranksByPointsThenHintsThenWords() {
    assertThat(isBest("h;w tuba")).isTrue();
    assertThat(isBest("w a;w tub")).isTrue();
    assertThat(isBest("w tuba")).isTrue();
    assertThat(isBest("w abut")).isFalse();
    assertThat(isBest("w at")).isFalse();
    assertThat(isBest("h;h;w za")).isTrue();
    assertThat(player.run("", "--scores").out())
        .isEqualTo(
            """
                 Points  Words  Hints  Date        Seed
              1.     11      1      2  2026-12-24  42
              2.      6      1      0  2026-12-24  42
              3.      6      1      0  2026-12-24  42
              4.      6      2      0  2026-12-24  42
              5.      6      1      1  2026-12-24  42
              6.      2      1      0  2026-12-24  42
            """);
  }

  @Test
  void aCopyOfAGameIsNoNewBest() throws IOException {
    player.run("d;w za", "--seed", "42");
    Files.writeString(
        folder.resolve("copy.txt"), Files.readString(player.files().get(0)) + "quit\n");
    assertThat(player.run("q", "--resume").out()).contains("score: 11 ").doesNotContain("best");
  }

  @Test
  void listsTheTenBest() {
    isBest("w za");
    for (int game = 0; game < 11; game++) {
      isBest("w at");
    }
    assertThat(player.run("", "--scores").out()).hasLineCount(1 + 10).contains(" 1.     11 ");
  }

  @Test
  void countsOnlyFinishedGamesWithTheFullBagAndTheBuiltInList() throws IOException {
    Path list = Files.writeString(folder.resolve("list"), "za\n");
    String out =
        player.run("d;w za", "--seed", "42").out()
            + player.run("d;w za;q", "--seed", "42", "--words", list.toString()).out()
            + player.run("d;w za", "--tiles", "ZA").out();
    assertThat(out).doesNotContain("personal best");
    assertThat(player.run("", "--scores").out()).startsWith("No scores yet.");
    assertThat(isBest("w at")).isTrue();
  }
}
