package wordgame.saves;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Optional;
import java.util.OptionalLong;
import wordgame.rules.Bag;

/**
 * How a game began.
 *
 * @param started milliseconds since 1970, which unlike a local date costs no start-up time
 * @param seed none where the player chose the tiles
 * @param daily the date, if this is a daily deal
 * @param wordFile the word list, if it is not the built-in one
 */
public record Setup(
    long started, Bag deal, OptionalLong seed, Optional<LocalDate> daily, Optional<Path> wordFile) {
  /** The date's digits, such as 20261225. Like every seed, this must never change. */
  public static long seedOf(LocalDate date) {
    return date.getYear() * 10_000L + date.getMonthValue() * 100 + date.getDayOfMonth();
  }

  /** Whether scores in this game can be compared with others. */
  public boolean isRanked() {
    return seed.isPresent() && wordFile.isEmpty();
  }

  /** Whether the word list is there to be read again. */
  public boolean hasItsWords() {
    return wordFile.isEmpty() || Files.isRegularFile(wordFile.get());
  }
}
