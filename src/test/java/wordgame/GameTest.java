package wordgame;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
  static final WordList WORDS = WordList.builtIn();

  static WordList listOf(String... words) {
    WordSet set = new WordSet();
    List.of(words).forEach(set::add);
    return new WordList(set.lines());
  }

  /** A game with just these tiles, after its first draw. */
  static Game drawn(String tiles) {
    return Game.start(new Bag(tiles)).draw();
  }

  /** Any valid word, or now and then a draw. */
  static Game afterRandomMove(Game game, Random random) {
    List<Play> plays = game.position().plays(WORDS);
    return plays.isEmpty() || random.nextInt(8) == 0
        ? game.draw()
        : game.play(plays.get(random.nextInt(plays.size())).word());
  }

  @ParameterizedTest
  @CsvSource({
    "AEC_WZL, CAKE, 10, K, WZL",
    "AEC_WZL, CABLE, 9, B, WZ",
    "_AEC_KL, CAKE, 10, '', __L",
    "I_U_, QUIZ, 22, QZ, ''",
    "EL_, EEL, 3, E, ''"
  })
  void aBlankScoresAsItsLetterAndRealTilesGoFirst(
      String rack, String word, int points, String blanksAs, String left) {
    assertThat(drawn(rack).faults(word, WORDS)).isEmpty();
    Game game = drawn(rack).play(word);
    assertThat(game.score()).isEqualTo(points);
    assertThat(game.plays()).containsExactly(new Play(word, blanksAs, new Rack(left)));
  }

  @Test
  void oneBlankCannotBeTwoLetters() {
    Game game = drawn("AEC_WZT");
    assertThat(game.faults("CABLE", WORDS)).containsExactly(Fault.MISSING_LETTERS);
    assertThat(game.rack().missing("CABLE")).isEqualTo("BL");
  }

  @Test
  void endsWhenBagAndRackAreEmpty() {
    Game hen = drawn("HENBLUE").play("HEN");
    assertThat(hen.score()).isEqualTo(6);
    assertThat(hen.isOver()).isFalse();
    assertThat(hen.play("BLUE").score()).isEqualTo(12);
    assertThat(hen.play("BLUE").isOver()).isTrue();
    assertThat(hen.draw().isOver()).isTrue();
    assertThat(hen.quit().isOver()).isTrue();
    assertThat(Game.start(new Bag("A")).isOver()).isFalse();
  }

  @Test
  void refillsTheRackWhileTheBagLasts() {
    Game game = drawn("HENBLUEXYZQ").play("HEN");
    assertThat(game.rack().tiles()).isEqualTo("BLUEXYZ");
    assertThat(game.play("BLUE").rack().tiles()).isEqualTo("XYZQ");
    assertThat(game.draw().rack().tiles()).isEqualTo("Q");
  }

  @Test
  void namesEveryTestThatAWordFails() {
    Game game = drawn("HENHENSABCD").play("HEN");
    assertThat(game.faults("HEN", WORDS)).containsExactly(Fault.ALREADY_PLAYED);
    assertThat(game.faults("NHE", WORDS)).containsExactly(Fault.NOT_IN_LIST);
    assertThat(game.faults("XXXXXXX", WORDS))
        .containsExactly(Fault.NOT_IN_LIST, Fault.MISSING_LETTERS);
    assertThat(game.faults("ELEPHANT", WORDS)).containsExactly(Fault.TOO_LONG);
    assertThat(game.faults("HE_", WORDS)).containsExactly(Fault.NOT_LETTERS);
  }

  @Test
  void isStuckOnlyWithTilesAndNoNewWord() {
    WordList words = listOf("AT", "TA");
    assertThat(new Position(new Rack("AT"), "", Set.of("AT")).isStuck(words)).isFalse();
    assertThat(new Position(new Rack("AT"), "", Set.of("AT", "TA")).isStuck(words)).isTrue();
    assertThat(new Position(Rack.EMPTY, "AT", Set.of()).isStuck(words)).isFalse();
  }

  @Test
  void noTileIsEverGainedOrLost() {
    for (int seed = 0; seed < 100; seed++) {
      Random random = new Random(seed);
      Bag deal = Bag.shuffled(seed);
      for (Game game = Game.start(deal); !game.isOver(); ) {
        game = afterRandomMove(game, random);
        StringBuilder tiles = new StringBuilder(game.bag().tiles() + game.rack().tiles());
        for (Game.Turn turn : game.turns()) {
          tiles.append(turn.play().map(GameTest::tilesOf).orElse(turn.before().rack().tiles()));
        }
        assertThat(Tiles.sorted(tiles.toString())).isEqualTo(Tiles.sorted(deal.tiles()));
        assertThat(game.rack().size() == Rack.FULL_SIZE || game.bag().isEmpty()).isTrue();
      }
    }
  }

  private static String tilesOf(Play play) {
    return Tiles.minus(play.word(), play.blanksAs()) + "_".repeat(play.blanksAs().length());
  }
}
