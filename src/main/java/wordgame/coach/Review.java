package wordgame.coach;

import java.util.List;
import java.util.Optional;
import wordgame.rules.Game;
import wordgame.words.Lexicon;

/**
 * Where a game's points went, and how it compares with the coach's.
 *
 * @param lookBack what led to the largest stranding, unless that was a trifle beside another loss
 * @param par none for a game given up in its first few turns
 */
public record Review(List<Loss> losses, Optional<LookBack> lookBack, Optional<Par> par) {
  /** The coach takes a moment to play a deal, which a game given up this early is not worth. */
  private static final int FIRST_FEW_TURNS = 5;

  public static Review of(Game game, Lexicon words) {
    List<Moment> history = Moment.historyOf(game);
    List<Loss> losses = Loss.allIn(game, history, words);
    boolean givenUp = game.turns().size() <= FIRST_FEW_TURNS && !game.isPlayedToTheEnd();
    return new Review(
        losses,
        lookBack(losses, history, words),
        givenUp ? Optional.empty() : Optional.of(Par.of(words, game.deal())));
  }

  private static Optional<LookBack> lookBack(
      List<Loss> losses, List<Moment> history, Lexicon words) {
    int worst = 0;
    Optional<Loss> largest = Optional.empty();
    for (Loss loss : losses) {
      if (loss.kind() != Loss.Kind.NOT_REACHED) {
        worst = Math.max(worst, loss.points());
      }
      if (loss.isStranding() && (largest.isEmpty() || loss.points() > largest.get().points())) {
        largest = Optional.of(loss);
      }
    }
    return largest.isEmpty() || Loss.isTrifle(largest.get().points(), worst)
        ? Optional.empty()
        : Optional.of(LookBack.from(largest.get(), history, words));
  }
}
