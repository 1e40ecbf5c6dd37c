package wordgame.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static wordgame.Fixtures.drawn;
import static wordgame.Fixtures.listOf;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordgame.Fixtures;
import wordgame.rules.Bag;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Rack;
import wordgame.rules.Tiles;
import wordgame.words.Vocabulary;

class TroubleTest {
  @Test
  void reckonsTheOddsOfTheNextRackAsCountingWould() {
    for (int seed = 0; seed < 20; seed++) {
      Game game = drawn(Bag.shuffled(seed).next(17));
      String unseen = game.position().unseen();
      for (Play play : game.position().plays(Vocabulary.EVERYDAY, 0, 5)) {
        List<Integer> vowels =
            Fixtures.draws(unseen, play.word().length()).stream()
                .map(drawn -> Tiles.vowels(play.left().tiles() + drawn))
                .toList();
        Map<Trouble, Predicate<Integer>> cases =
            Map.of(
                Trouble.NEXT_RACK_HAS_NO_VOWEL, count -> count == 0,
                Trouble.NEXT_RACK_HAS_UNDER_TWO_VOWELS, count -> count < 2,
                Trouble.NEXT_RACK_HAS_UNDER_THREE_CONSONANTS, count -> 7 - count < 3);
        cases.forEach(
            (trouble, applies) ->
                assertThat(trouble.amount(play, unseen) * vowels.size())
                    .isCloseTo(vowels.stream().filter(applies).count(), within(1e-6)));
      }
    }
  }

  /** Each pair of words differs in little but the trouble named. */
  @ParameterizedTest
  @CsvSource({
    "sheds the Q, QUITDEA, QUIT, DUET",
    "sheds the V, VATEORS, VAT, RAT",
    "cashes a blank, _OOTEAR, ZOO, TOO",
    "keeps a vowel, TRAINED, TREND, TRAINED",
    "sheds a duplicate, TINIREA, TIN, TEN",
    "uses more tiles, PAINTER, PINT, PIT",
    "keeps a rare word back, SEENATO, SEEN, ESNE"
  })
  void prefersThePlayThat(String what, String rack, String better, String worse) {
    String unseen = Tiles.minus(Bag.shuffled(0).tiles(), rack);
    Position position = new Position(new Rack(rack), unseen, Set.of());
    assertThat(new Coach(listOf(better, worse)).move(position))
        .as(what)
        .isEqualTo(position.rack().play(better));
  }

  /** The rules screen gives this order. Each pair of words sets one aim against the next. */
  @ParameterizedTest
  @CsvSource({
    "a blank before the Q, _QUADNE, DEN, QUADS",
    "a vowel before the Q, UQRAWVD, DRAW, QUAD",
    "the Q before a known word, QISTEAO, QIS, SIT",
    "the Q before a second vowel, QUITDEN, QUIT, TEN",
    "a known word before a second vowel, TSKAELN, TASK, TSK",
    "vowels before the X, EXAMRYT, TRY, EXAM",
    "the X before length, TAXEOIR, TAX, RITE"
  })
  void putsItsAimsInOrder(String what, String rack, String better, String worse) {
    prefersThePlayThat(what, rack, better, worse);
  }
}
