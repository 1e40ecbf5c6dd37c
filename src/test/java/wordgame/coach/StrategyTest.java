package wordgame.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wordgame.coach.Strategy.Weight;
import wordgame.rules.Rack;

class StrategyTest {
  /** Switches on one weight at a time, to see how much of that trouble a play is charged with. */
  @ParameterizedTest
  @CsvSource({
    "POINT_LOST_ON_A_BLANK, HN_, HEN, A, 9",
    "POINT_LOST_ON_A_BLANK, HN_, HEN, '', 9",
    "KEEPS_Q, ATQV, AT, E, 1",
    "KEEPS_Q, ATQV, AT, '', 0",
    "KEEPS_V, ATQVV, AT, E, 2",
    "KEEPS_BLANK, AT_, AT, E, 1",
    "KEEPS_J_X_OR_Z, ATJXZQ, AT, E, 3",
    "KEEPS_OTHER_CONSONANT, ATBYEV, AT, E, 2",
    "KEEPS_DUPLICATE, ATIIIBC, AT, E, 2",
    "LETS_S_GO, ASB, AS, E, 1",
    "LETS_S_GO, ASS, AS, E, 0",
    "LETS_S_GO, ATB, AT, E, 0",
    "NEXT_RACK_HAS_NO_VOWEL, ATB, AT, EOCDF, 0.3",
    "NEXT_RACK_HAS_NO_VOWEL, ATE, AT, EOCDF, 0",
    "NEXT_RACK_HAS_ONE_VOWEL, ATB, AT, EOCDF, 0.6",
    "NEXT_RACK_HAS_TWO_VOWELS, ATE, AT, EOCDF, 0.6",
    "NEXT_RACK_HAS_TWO_VOWELS, ATE, AT, O, 1",
    "TOO_FEW_VOWELS_REMAIN, ATB, AT, C, 0.4232",
    "TOO_FEW_VOWELS_REMAIN, ATE, AT, O, 0",
    "TOO_MANY_VOWELS_REMAIN, ATE, AT, O, 0.5832",
    "NO_U_REMAINS_FOR_Q, UPI, UP, Q, 1",
    "NO_U_REMAINS_FOR_Q, UPU, UP, Q, 0",
    "NO_U_REMAINS_FOR_Q, UPI, UP, B, 0",
    "NO_I_REMAINS_FOR_Q, ITU, IT, Q, 1",
    "NO_I_REMAINS_FOR_Q, ITI, IT, Q, 0",
    "NO_I_REMAINS_FOR_Q, ITU, IT, B, 0",
    "SPENDS_ONE_LETTER_WORD, AT, A, E, 1",
    "SPENDS_ONE_LETTER_WORD, AT, AT, E, 0",
    "SPENDS_TWO_LETTER_WORD, AT, AT, E, 1",
    "SPENDS_SHORT_Q_OR_Z_WORD, QAT, QAT, _, 1",
    "SPENDS_SHORT_Q_OR_Z_WORD, QAT, QAT, E, 0",
    "SPENDS_SHORT_Q_OR_Z_WORD, CAT, CAT, _, 0",
    "SPENDS_SHORT_Q_OR_Z_WORD, QUIT, QUIT, _, 0"
  })
  void chargesEachTrouble(Weight weight, String rack, String word, String unseen, double amount) {
    double[] weights = new double[Weight.values().length];
    weights[weight.ordinal()] = 2;
    assertThat(new Strategy(weights).cost(new Rack(rack).play(word), unseen))
        .isCloseTo(2 * amount, within(1e-9));
  }
}
