package wordgame.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgame.Fixtures.WORDS;
import static wordgame.Fixtures.afterRandomMove;
import static wordgame.Fixtures.drawn;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordgame.Fixtures;
import wordgame.rules.Bag;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Tiles;
import wordgame.rules.Turn;
import wordgame.words.Lexicon;
import wordgame.words.Vocabulary;

class ReviewTest {
  private static final Coach COACH = new Coach(WORDS);

  /** Short deals, on which even the coach often loses points. */
  private static Game shortDeal(int seed) {
    return drawn(Bag.shuffled(seed).next(8 + seed % 15));
  }

  private static Game randomGame(int seed) {
    Random random = new Random(seed);
    Game game = shortDeal(seed);
    while (!game.isOver()) {
      game = afterRandomMove(game, random);
    }
    return game;
  }

  @Test
  void faultsNothingInAGameThatFollowedEveryHint() {
    int withLosses = 0;
    for (int seed = 0; seed < 120; seed++) {
      Game start = seed == 0 ? Game.start(Bag.shuffled(5019)) : shortDeal(seed);
      Game game = start.playedOutBy(COACH::move);
      Review review = Review.of(game, WORDS);
      assertThat(review.losses()).as("seed %d", seed).allMatch(loss -> loss.better().isEmpty());
      assertThat(review.lookBack().flatMap(LookBack::escape)).as("seed %d", seed).isEmpty();
      assertThat(review.par()).contains(new Par(game.score(), game.plays().size()));
      withLosses += review.losses().isEmpty() ? 0 : 1;
    }
    assertThat(withLosses).isGreaterThan(5);
  }

  @Test
  void advisesWhatAHintWouldHaveAndFindsRealEscapes() {
    int escapes = 0;
    for (int seed = 0; seed < 60; seed++) {
      Game game = randomGame(seed);
      Review review = Review.of(game, WORDS);
      for (Loss loss : review.losses()) {
        Position position = loss.moment().position();
        loss.better().ifPresent(play -> assertThat(play).isIn(position.plays(WORDS)));
        if (loss.kind() == Loss.Kind.WASTED_BLANK) {
          loss.better().ifPresent(play -> assertThat(play).isEqualTo(COACH.move(position)));
        }
      }
      if (review.lookBack().flatMap(LookBack::escape).isPresent()) {
        escapes++;
        LookBack lookBack = review.lookBack().get();
        assertThat(lookBack.escape().get().moment().number())
            .isLessThan(lookBack.stranding().moment().number());
        assertThat(lookBack.escape().get().score())
            .isEqualTo(lookBack.escape().get().moment().before().playedOutBy(COACH::move).score())
            .isGreaterThan(game.score());
      }
    }
    assertThat(escapes).isGreaterThan(20);
  }

  /** Plays the longest everyday word that it sees. It misses short ones, and most others. */
  private static Turn casualMove(Position position, Random random) {
    return position.plays(Vocabulary.EVERYDAY, 0, Position.ANY).stream()
        .filter(play -> play.word().length() > 2 && random.nextInt(3) == 0)
        .max(Comparator.comparingInt(play -> play.word().length()))
        .map(Turn.class::cast)
        .orElse(new Turn.Draw(position.rack()));
  }

  @Test
  void blamesNoEarlierTurnForARackThatTheCoachSavesWithAnEverydayWord() {
    int wordsTried = 0;
    for (int seed = 0; seed < 150; seed++) {
      Random random = new Random(seed);
      Game game = drawn(Bag.shuffled(seed).next(40)).playedOutBy(now -> casualMove(now, random));
      Optional<LookBack> lookBack = Review.of(game, WORDS).lookBack();
      if (lookBack.isPresent()) {
        Loss stranding = lookBack.get().stranding();
        Game before = stranding.moment().before();
        for (Play play : before.position().plays(Vocabulary.EVERYDAY, 0, Position.ANY)) {
          boolean putsOffTheQ = play.word().length() == 1 && play.left().tiles().contains("Q");
          if (Vocabulary.isFitToSuggest(play.word()) && !putsOffTheQ) {
            assertThat(3 * gain(play, before, COACH))
                .as("seed %d, %s", seed, play.word())
                .isLessThan(stranding.points());
            wordsTried++;
          }
        }
      }
    }
    assertThat(wordsTried).isGreaterThan(10);
  }

  /** How much more the coach scores in the end after a word than after throwing the rack away. */
  private static int gain(Play play, Game before, Coach coach) {
    return before.after(play).playedOutBy(coach::move).score()
        - before.draw().playedOutBy(coach::move).score();
  }

  @Test
  void withASmallListAThrownRackGetsAWordExactlyWhenOneBeatsTheDraw() throws IOException {
    List<String> everyday = new ArrayList<>(Files.readAllLines(Path.of("data", "everyday.txt")));
    everyday.removeIf(word -> !Vocabulary.isFitToSuggest(word));
    Collections.shuffle(everyday, new Random(0));
    Lexicon words = Fixtures.listOf(everyday.subList(0, 3000).toArray(String[]::new));
    Coach coach = new Coach(words);
    int named = 0;
    int unnamed = 0;
    for (int seed = 0; seed < 20; seed++) {
      String tiles = Bag.shuffled(seed).next(40).replace("_", "");
      Game game = drawn(tiles).playedOutBy(position -> new Turn.Draw(position.rack()));
      for (Loss loss : Review.of(game, words).losses()) {
        Game before = loss.moment().before();
        List<Play> plays = before.position().plays(words);
        Predicate<Play> helps = play -> 3 * gain(play, before, coach) >= loss.points();
        if (loss.better().isPresent()) {
          assertThat(loss.better().get()).as("seed %d", seed).isIn(plays).matches(helps);
          named++;
        } else if (!plays.isEmpty()) {
          assertThat(plays).as("seed %d", seed).noneMatch(helps);
          unnamed++;
        }
      }
    }
    assertThat(named).isGreaterThan(30);
    assertThat(unnamed).isGreaterThan(5);
  }

  @Test
  void theLossesAddUpWithAListOtherThanTheOneThatWasPlayed() {
    Lexicon changed = Fixtures.listOf("AT", "HEN", "IT", "OX", "ZOO");
    for (int seed = 0; seed < 200; seed++) {
      Game game = randomGame(seed);
      List<Loss> losses = Review.of(game, changed).losses();
      assertThat(game.score() + losses.stream().mapToInt(Loss::points).sum())
          .as("seed %d", seed)
          .isEqualTo(Tiles.ceiling(game.deal().tiles()));
      assertThat(losses)
          .as("seed %d", seed)
          .noneMatch(loss -> loss.stuck() && loss.moment().turn() instanceof Play);
    }
  }

  @ParameterizedTest
  @CsvSource({"HE_, 2", "OO_, 0", "VV_, 18"})
  void whatCannotBeAvoidedIsTheLossOfTheCheapestTurn(String rack, int least) {
    Review review = Review.of(drawn(rack).draw(), Fixtures.listOf("HEN", "HEX", "ZOO"));
    Stream<Loss> forced =
        review.losses().stream().filter(loss -> loss.kind() == Loss.Kind.UNAVOIDABLE);
    assertThat(forced.mapToInt(Loss::points).sum()).isEqualTo(least);
  }
}
