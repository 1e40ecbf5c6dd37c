package wordgame;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgame.Fixtures.WORDS;
import static wordgame.Player.typing;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terminal.Screen;
import wordgame.coach.Par;
import wordgame.rules.Bag;

/** The first rack of the player's day is I R R M A H Z. */
class DailyTest {
  private static final String OPENING = "The daily game for 2026-12-24.\n";
  private static final String SHARE = "Towers and Tiles 2026-12-24: ";
  private static final Par COACH = Par.of(WORDS, Bag.shuffled(20261224));
  private static final String PAR = ", par " + COACH.points() + " in " + COACH.words();

  @TempDir Path folder;
  private Player player;

  @BeforeEach
  void sitDown() {
    player = new Player(folder);
  }

  private String daily(String lines) {
    return player.run(lines, "--daily").out();
  }

  @Test
  void isTheDealOfTheLocalDateBetweenItsDateAndALineToShare() {
    assertThat(daily("d;h;q"))
        .isEqualTo(
            OPENING
                + player.run("d;h;q", "--seed", "20261224").out()
                + "Daily streak: 1 day\n"
                + (SHARE + "0/207 in 0 words, 1 hint" + PAR + "\n"));
  }

  @Test
  void givesTheSameParInTheReviewAndTheLineToShare() {
    assertThat(daily("d;".repeat(16)))
        .contains("\nPar: " + COACH.points() + " in " + COACH.words() + " words")
        .endsWith(PAR + "\n");
  }

  @Test
  void remembersALookThroughTheBag() {
    assertThat(daily("d;h;d;h")).endsWith(SHARE + "0/207 in 0 words, 2 hints, so far\n");
    assertThat(daily("q"))
        .startsWith(OPENING + "Resuming your game, after 0 words.\n")
        .endsWith(SHARE + "0/207 in 0 words, 2 hints" + PAR + "\n");
  }

  @Test
  void aGameWithNoWordCountsForTheStreakButTakesNoRow() {
    assertThat(daily("d;q")).doesNotContain("personal best");
    assertThat(player.run("", "--scores").out())
        .startsWith("No scores yet. To get one, play at least one word")
        .contains("\nDaily streak: 1 day   Longest: 1 day\n");
  }

  @Test
  void quittingBeforeTheFirstDrawSpendsNoTry() throws IOException {
    daily("h;q");
    assertThat(player.files()).isEmpty();
  }

  @Test
  void opensAReplayWithTheResultOfTheFirstTry() {
    daily("d;w harm;q");
    String again =
        OPENING
            + "You have finished it already:\n"
            + (SHARE + "9/207 in 1 word, 0 hints" + PAR + "\n")
            + "This is a replay: only your first try at a deal counts for scores.\n\nMake words";
    assertThat(daily("d;w him")).startsWith(again).endsWith(", so far, replay\n");
    assertThat(player.run("q", "--daily", "--no-save").out()).endsWith(", replay\n");
    assertThat(player.run("q", "--resume").out())
        .startsWith(OPENING + "This is a replay")
        .endsWith(" 8/207 in 1 word, 0 hints" + PAR + ", replay\n");
  }

  @Test
  void goesOnWithAnUnfinishedReplay() {
    daily("d;w harm;q");
    daily("d;w him");
    assertThat(daily("q"))
        .contains("for scores.\nResuming your game, after 1 word.\n")
        .endsWith(" 8/207 in 1 word, 0 hints" + PAR + ", replay\n");
    assertThat(daily("q")).doesNotContain("Resuming").containsOnlyOnce("finished it already");
  }

  @Test
  void saysWhenAReplayIsOpenElsewhere() {
    daily("d;q");
    Runnable secondWindow =
        () -> assertThat(daily("q")).contains("\nYour replay is open in another window.\nThis is");
    player.run(Screen.PIPE, typing("d\n", secondWindow, ""), "--daily");
  }

  @Test
  void saysWhenTheFirstTryIsOpenElsewhereAndGoesOnWithItLater() {
    Runnable secondWindow =
        () ->
            assertThat(daily("d;w him"))
                .startsWith(OPENING + "Your first try at it is open in another window.\nThis is a")
                .endsWith(", replay\n");
    player.run(Screen.PIPE, typing("d\nw harm\n", secondWindow, ""), "--daily");
    assertThat(daily("q")).endsWith(SHARE + "9/207 in 1 word, 0 hints" + PAR + "\n");
  }

  @Test
  void goesOnWithAFirstTryThatWasStartedByItsSeed() {
    player.run("d;w harm", "--seed", "20261224");
    assertThat(daily("q"))
        .endsWith("Daily streak: 1 day\n" + SHARE + "9/207 in 1 word, 0 hints" + PAR + "\n");
  }

  @Test
  void isAReplayAfterATryWithAnotherWordList() throws IOException {
    Path list = Files.writeString(folder.resolve("list"), "harm\n");
    assertThat(player.run("d;w harm", "--daily", "--words", list.toString()).out())
        .contains("start with --daily and the same --words to go on")
        .endsWith(", so far, own word list\n");
    assertThat(daily("q")).startsWith(OPENING + "This is a replay").endsWith(", replay\n");
  }

  @Test
  void doesNotGoOnWithYesterdaysGameButCountsItWheneverItIsFinished() {
    daily("d;w harm");
    player.sleep(1);
    assertThat(daily("d;q")).doesNotContain("Resuming", "replay").contains("streak: 1 day\n");
    assertThat(player.run("q", "--resume").out()).contains("Daily streak: 2 days\n" + SHARE);
  }

  @Test
  void mentionsAnotherWaitingGameOnlyOnATerminal() {
    player.run("d;w tuba", "--seed", "42");
    assertThat(player.run(Screen.DUMB, Reader.nullReader(), "--daily").out())
        .startsWith(OPENING + "An unfinished game is waiting");
    assertThat(daily("")).startsWith(OPENING + "Make words");
  }

  @Test
  void namesTheOptionThatLeadsBackToIt() {
    String saved = "The game is saved: start with %s to go on with it.\n";
    assertThat(daily("d;w harm")).contains(saved.formatted("--daily"));
    assertThat(player.run("d;w tuba", "--seed", "42").out()).contains(saved.formatted("--resume"));
    assertThat(daily("")).contains("Score: 9 ", saved.formatted("--daily"));
    assertThat(player.run("", "--resume").out()).contains("Score: 6 ", saved.formatted("--resume"));
  }

  @Test
  void theSeedOfAnotherDayAddsNothingToTheStreak() {
    player.sleep(1);
    player.run("d;w harm;q", "--seed", "20261224");
    assertThat(daily("d;q")).contains("Daily streak: 1 day\n");
  }
}
