package wordgame.coach;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.words.Lexicon;
import wordgame.words.Vocabulary;

/**
 * Where a game's points went, and how it compares with the coach's. Every run ends here, so a game
 * with nothing to explain meets no lambda or stream, whose first use is slow.
 *
 * @param lookBack what led to the largest stranding, if there was one
 * @param par none for a game given up in its first few turns
 * @param sevens the first few everyday words that would have used a whole rack at full value
 */
public record Review(
    List<Loss> losses, Optional<LookBack> lookBack, Optional<Par> par, List<String> sevens) {
  private static final int MOST_SEVENS = 3;

  /** The coach takes a moment to play a deal, which a game given up this early is not worth. */
  private static final int FIRST_FEW_TURNS = 5;

  public static Review of(Game game, Lexicon words) {
    List<Moment> history = Moment.historyOf(game);
    List<Loss> losses = Loss.allIn(game, history, words);
    boolean givenUp = game.turns().size() <= FIRST_FEW_TURNS && !game.isPlayedToTheEnd();
    return new Review(
        losses,
        lookBack(losses, history, words),
        givenUp ? Optional.empty() : Optional.of(Par.of(words, game.deal())),
        sevens(game, history, words));
  }

  private static Optional<LookBack> lookBack(
      List<Loss> losses, List<Moment> history, Lexicon words) {
    Optional<Loss> largest = Optional.empty();
    for (Loss loss : losses) {
      if (loss.isStranding() && (largest.isEmpty() || loss.points() > largest.get().points())) {
        largest = Optional.of(loss);
      }
    }
    return largest.isEmpty()
        ? Optional.empty()
        : Optional.of(LookBack.from(largest.get(), history, words));
  }

  private static List<String> sevens(Game game, List<Moment> history, Lexicon words) {
    Set<String> played = game.position().played();
    Set<String> sevens = new LinkedHashSet<>();
    for (Moment moment : history) {
      boolean foundOne = moment.turn() instanceof Play own && own.isWholeRack();
      boolean stillInPlay = moment.isEndOf(game) && !game.isOver();
      if (!foundOne && !stillInPlay && sevens.size() < MOST_SEVENS) {
        Position rack = new Position(moment.before().rack(), "", played);
        for (Play play : rack.plays(Vocabulary.EVERYDAY, 0, Position.ANY)) {
          if (play.isWholeRack() && Coach.maySuggest(play, words)) {
            sevens.add(play.word());
            break;
          }
        }
      }
    }
    return List.copyOf(sevens);
  }
}
