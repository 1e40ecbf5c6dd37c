package wordgame;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgame.Fixtures.WORDS;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terminal.Screen;
import wordgame.coach.Coach;
import wordgame.rules.Bag;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.rules.Tiles;

class ScoresTest {
  private static final String BEST = "A new personal best!";

  @TempDir Path folder;
  private Player player;
  private int seed;

  @BeforeEach
  void sitDown() {
    player = new Player(folder);
  }

  private boolean isBest(String moves) {
    return play(moves).contains(BEST);
  }

  /** Adds a finished game to the scores. */
  private void finishGame(String moves) {
    play(moves);
  }

  /** Plays on the next deal whose first rack has T U B A. */
  private String play(String moves) {
    do {
      seed++;
    } while (!Tiles.minus("TUBA", Bag.shuffled(seed).next(7)).isEmpty());
    return player.run("d;" + moves + ";q", "--seed", "" + seed).out();
  }

  /** Plays the first few turns of a deal as the coach would. */
  private String coached(long deal, int turns, String ending, String... args) {
    String moves =
        Game.start(Bag.shuffled(deal)).playedOutBy(new Coach(WORDS)::move).turns().stream()
            .limit(turns)
            .map(turn -> turn instanceof Play play ? "w " + play.word() : "d")
            .collect(Collectors.joining(";"));
    return player.run(moves + ending, args).out();
  }

  private String scores() {
    return player.run("", "--scores").out();
  }

  @Test
  void ranksByPointsThenHintsThenWords() {
    assertThat(isBest("h;w tuba")).isTrue();
    assertThat(isBest("w a;w tub")).isTrue();
    assertThat(isBest("w tuba")).isTrue();
    assertThat(isBest("w abut")).isFalse();
    assertThat(isBest("h;h;w at")).isFalse();
    assertThat(scores())
        .isEqualTo(
            """
                 Points  Words  Hints  Date        Seed
              1.      6      1      0  2026-12-24  1129
              2.      6      1      0  2026-12-24  1254
              3.      6      2      0  2026-12-24  541
              4.      6      1      1  2026-12-24  42
              5.      2      1      1  2026-12-24  1420

            Games played to the end: 0
            Daily streak: 0 days   Longest: 0 days
            A streak counts daily deals in a row in which you drew tiles and ended the game,
            even with no word, or on a later day.
            """);
  }

  @Test
  void tellsOfTheBestGameWithoutHintsBelowOneWithThem() {
    String unaided = "Your best game without hints!";
    assertThat(play("w at")).contains(BEST).doesNotContain(unaided);
    assertThat(play("h;w tuba")).contains(BEST).doesNotContain(unaided);
    assertThat(play("w tub")).contains(unaided).doesNotContain(BEST);
    assertThat(play("w but")).doesNotContain(unaided, BEST);
    assertThat(play("h;w a;w tub")).doesNotContain(unaided, BEST);
    assertThat(scores()).contains("  1.      6      1      1 ");
  }

  private String atATerminal(String... args) {
    return player.run(Screen.DUMB, new StringReader("d\nw at\n"), args).out();
  }

  @Test
  void aTerminalIsToldOfAReplayBeforeItsFirstMenu() {
    String replay = "This is a replay: only your first try at a deal counts for scores.\n";
    assertThat(atATerminal("--seed", "42")).doesNotContain("replay");
    assertThat(atATerminal("--resume")).doesNotContain("replay");
    player.run("q", "--resume");
    assertThat(atATerminal("--seed", "42")).startsWith(replay + "\nMake words");
    assertThat(atATerminal("--resume")).startsWith(replay + "Resuming");
    assertThat(player.run("", "--resume").out()).startsWith("Resuming");
    assertThat(player.run("", "--seed", "42").out()).startsWith("Make words");
  }

  @Test
  void aDealThatNeverCountsIsNotCalledAReplay() {
    atATerminal("--tiles", "CAT");
    assertThat(atATerminal("--tiles", "CAT") + atATerminal("--resume")).doesNotContain("replay");
  }

  @Test
  void aFinishedGameOutlivesALongerCopyThatIsNot() throws IOException {
    player.run("d;w tuba", "--seed", "42");
    Path file = player.files().get(0);
    String copy = Files.readString(file);
    player.run("q", "--resume");
    Files.writeString(file, copy + "shuffle ZAUFOCE\nshuffle AZUFOCE\n");
    assertThat(player.run("", "--scores"))
        .satisfies(scores -> assertThat(scores.out()).contains("  1.      6 "))
        .satisfies(scores -> assertThat(scores.err()).isEmpty());
  }

  @Test
  void listsTheTenBest() {
    finishGame("w tuba");
    for (int game = 0; game < 11; game++) {
      finishGame("w at");
    }
    assertThat(scores()).contains(" 1.      6 ", " 10.      2 ").doesNotContain(" 11. ");
  }

  @Test
  void countsOnlyFinishedGamesWithTheFullBagAndTheBuiltInList() throws IOException {
    Path list = Files.writeString(folder.resolve("list"), "loons\n");
    String out =
        player.run("d;w za", "--seed", "42").out()
            + player.run("d;w loons;q", "--seed", "1", "--words", list.toString()).out()
            + player.run("d;w za", "--tiles", "ZA").out();
    assertThat(out).doesNotContain(BEST);
    assertThat(player.files()).hasSize(4);
    assertThat(scores()).startsWith("No scores yet.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--seed 42", "--tiles DEAL", "--seed 42 --words data/wordlist.txt"})
  void onlyTheFirstTryCountsHoweverItWasStartedAndLeft(String first) {
    player.run("d;w at", first.replace("DEAL", Bag.shuffled(42).tiles()).split(" "));
    assertThat(player.run("d;w za;q", "--seed", "42").out())
        .contains("Only your first try at a deal counts")
        .doesNotContain(BEST);
    assertThat(scores()).startsWith("No scores yet.");
  }

  @Test
  void aFirstTryCountsThoughItEndsLast() {
    player.run("d;w at", "--seed", "42");
    player.run("d;w za;q", "--seed", "42");
    assertThat(player.run("q", "--resume").out()).contains(BEST);
    assertThat(scores()).contains("  1.      2 ").doesNotContain("  2. ");
  }

  @Test
  void aCopyOfAGameGetsNoRowOfItsOwn() throws IOException {
    player.run("d;w za;q", "--seed", "42");
    Files.copy(player.files().get(0), player.files().get(0).resolveSibling("copy.txt"));
    assertThat(scores()).contains("  1.     11 ").doesNotContain("  2. ");
  }

  @Test
  void aTryStartsWhenItIsFirstSaved() {
    Runnable secondWindow = () -> player.run("d;w za;q", "--seed", "42");
    Reader typed = Player.typing("d\n", secondWindow, "w at\nq\n");
    assertThat(player.run(Screen.PIPE, typed, "--seed", "42").out())
        .contains("Only your first try at a deal counts")
        .doesNotContain(BEST);
    assertThat(scores()).contains("  1.     11 ").doesNotContain("  2. ");
  }

  @Test
  void aCopyFromTheMiddleOfAFinishedGameIsNotRevived() throws IOException {
    player.run("d;w tuba", "--seed", "42");
    Files.copy(player.files().get(0), player.files().get(0).resolveSibling("copy.txt"));
    player.run("w faze;q", "--resume");
    assertThat(player.run("q", "--resume").out()).startsWith("There is no unfinished game");
    assertThat(player.run(Screen.DUMB, Reader.nullReader()).out()).doesNotContain("is waiting");
    assertThat(scores()).contains("  1.     22 ").doesNotContain("  2. ");
  }

  @Test
  void sumsUpTheGamesPlayedToTheEnd() {
    assertThat(coached(1, 100, "", "--seed", "1")).contains("Final score: 207 ");
    String toLastRack = "d;w tuba" + ";d".repeat(13);
    assertThat(player.run(toLastRack + ";q", "--seed", "42").out()).contains("Bag: 0 ");
    finishGame("w at");
    assertThat(scores()).contains("\nGames played to the end: 2   Mean: 106.5   Perfect: 1\n");
  }

  @Test
  void countsTheDaysInARowWithAFinishedDailyGame() {
    for (int day = 24; day <= 29; day++) {
      coached(20261200 + day, 3, day == 27 ? "" : ";q", "--daily");
      player.sleep(1);
    }
    assertThat(scores()).contains("Daily streak: 2 days   Longest: 3 days\n");
    player.sleep(1);
    assertThat(scores()).contains("Daily streak: 0 days   Longest: 3 days\n");
    coached(20261231, 3, ";q", "--daily");
    assertThat(scores()).contains("Daily streak: 1 day   Longest: 3 days\n");
  }
}
