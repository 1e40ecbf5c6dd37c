package wordgame.saves;

import java.time.LocalDate;
import java.util.Optional;
import java.util.OptionalLong;
import wordgame.rules.Bag;

/**
 * How a game began.
 *
 * @param seed none where the player chose the tiles
 * @param daily the date, if it was started with {@code --daily}
 */
public record Setup(Bag deal, OptionalLong seed, Optional<LocalDate> daily, WordSource words) {
  /** The date's digits, such as 20261225. Like every seed, this must never change. */
  public static long seedOf(LocalDate date) {
    return date.getYear() * 10_000L + date.getMonthValue() * 100 + date.getDayOfMonth();
  }

  /** Whether scores in this game can be compared with others. */
  public boolean isRanked() {
    return seed.isPresent() && words instanceof WordSource.BuiltIn;
  }
}
