package wordgame.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Turn;
import wordgame.words.Lexicon;
import wordgame.words.Vocabulary;
import wordgame.words.Vocabulary.Kind;

/** Where a game's points went, and what would have been better. */
public final class Review {
  /**
   * Points lost on one turn, or with a null turn, at the end.
   *
   * @param number the turn's number, from 1 for the first rack
   */
  public record Loss(int points, boolean unavoidable, int number, Position before, Turn turn)
      implements Comparable<Loss> {
    /** What was unavoidable comes first, and then the largest. */
    @Override
    public int compareTo(Loss other) {
      return unavoidable == other.unavoidable ? other.points - points : unavoidable ? -1 : 1;
    }
  }

  /**
   * The latest turn from which the coach does better, with both their choices there.
   *
   * @param saved 0 if there is none, back to this turn
   */
  public record Turnaround(int number, Position before, Turn own, Play play, int saved) {}

  /** Keeps a review quick. Each of these plays the game out to its end. */
  private static final int MOST_TRIES = 8;

  private final Game game;
  private final Lexicon words;

  /** The game before each turn, and then at its end. Turn 0 is the first draw. */
  private final List<Game> history = new ArrayList<>();

  public Review(Game game, Lexicon words) {
    this.game = game;
    this.words = words;
    history.add(Game.start(game.deal()));
    for (Turn turn : game.turns()) {
      history.add(history.get(history.size() - 1).after(turn));
    }
  }

  /** Every point between the score and the ceiling, in the order in which they went. */
  public List<Loss> losses() {
    List<Loss> losses = new ArrayList<>();
    boolean noChoiceYet = true;
    for (int i = 0; i < history.size(); i++) {
      Position before = history.get(i).position();
      Turn turn = turn(i);
      int forced = noChoiceYet ? before.leastLoss(words) : 0;
      noChoiceYet = noChoiceYet && before.plays(words, Position.ANY, 1).isEmpty();
      if (forced > 0) {
        losses.add(new Loss(forced, true, i, before, turn));
      }
      int lost = turn == null ? game.stillPossible() - game.score() : turn.loss();
      if (lost > forced) {
        losses.add(new Loss(lost - forced, false, i, before, turn));
      }
    }
    return losses;
  }

  /** A word that would have lost less: the most familiar, and then the highest-scoring. */
  public Optional<Play> better(Loss loss) {
    Position before = loss.before();
    // On the last rack, saving a blank can cost more than it gains. Offer only a sure gain.
    int scoredSince = game.score() - history.get(loss.number()).score();
    int toBeat = before.unseen().isEmpty() ? scoredSince : 0;
    int lost = loss.turn() == null ? Position.ANY : loss.turn().loss();
    Comparator<Play> familiar = Comparator.comparing(play -> Vocabulary.kindOf(play.word()));
    return new Coach(words)
        .leastWasteful(before, Kind.RARE).stream()
            .filter(play -> play.points() > toBeat && play.loss() < lost)
            .min(familiar.thenComparing(play -> -play.points()));
  }

  /** Looks back from the last tiles that were stranded, if the player had a say in any. */
  public Optional<Turnaround> turnaround() {
    Loss last = null;
    for (Loss loss : losses()) {
      last = isStranding(loss) ? loss : last;
    }
    if (last == null) {
      return Optional.empty();
    }
    Coach coach = new Coach(words);
    int toBeat = history.get(last.number()).draw().stillPossible();
    int number = last.number();
    for (int tries = 0; number > 0 && tries < MOST_TRIES; number--) {
      Game then = history.get(number);
      Turn own = turn(number);
      // Where the coach agrees with the player, it comes to a turn that has been tried already.
      if (coach.move(then.position()) instanceof Play play
          && !(own instanceof Play same && same.word().equals(play.word()))) {
        tries++;
        int saved = then.play(play.word()).playedOutBy(coach::move).score() - toBeat;
        if (saved > 0) {
          return Optional.of(new Turnaround(number, then.position(), own, play, saved));
        }
      }
    }
    return Optional.of(new Turnaround(number + 1, null, null, null, 0));
  }

  /** The first few everyday words that would have used a whole rack at full value. */
  public List<String> missedSevens(int most) {
    Set<String> missed = new LinkedHashSet<>();
    for (int i = 0; i < history.size() && missed.size() < most; i++) {
      // A game that can be resumed must not give away a word on its rack.
      if (turn(i) instanceof Play own ? !own.isWholeRack() : turn(i) != null || game.isOver()) {
        Position later = new Position(history.get(i).rack(), "", game.position().played());
        for (Play play : later.plays(Vocabulary.EVERYDAY, 0, Position.ANY)) {
          if (play.isWholeRack()
              && words.contains(play.word())
              && Vocabulary.isFitToSuggest(play.word())) {
            missed.add(play.word());
            break;
          }
        }
      }
    }
    return List.copyOf(missed);
  }

  private boolean isStranding(Loss loss) {
    boolean lastChance = loss.before().unseen().isEmpty() && game.isOver();
    return !loss.unavoidable()
        && !(loss.turn() instanceof Play)
        && (lastChance || loss.before().isStuck(words));
  }

  private Turn turn(int number) {
    return number < game.turns().size() ? game.turns().get(number) : null;
  }
}
