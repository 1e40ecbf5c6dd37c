package wordgame.rules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import wordgame.words.Spelling;

/**
 * The rules. A game never changes: each move gives a new one.
 *
 * @param hintedTurns the turns on which a hint was asked for
 */
public record Game(
    Bag deal, Bag bag, Rack rack, List<Turn> turns, Set<Integer> hintedTurns, boolean hasQuit) {
  public static Game start(Bag deal) {
    return new Game(deal, deal, Rack.EMPTY, List.of(), Set.of(), false);
  }

  /** The tests that an upper-case word fails, given whether it is in the list; none if valid. */
  public List<Refusal> refusals(String word, boolean listed) {
    if (!Spelling.isLetters(word)) {
      return List.of(Refusal.NOT_LETTERS);
    }
    if (word.length() > Rack.FULL_SIZE) {
      return List.of(Refusal.TOO_LONG);
    }
    List<Refusal> refusals = new ArrayList<>();
    if (played().contains(word)) {
      refusals.add(Refusal.ALREADY_PLAYED);
    } else if (!listed) {
      refusals.add(Refusal.NOT_IN_LIST);
    }
    if (!rack.canMake(word)) {
      refusals.add(Refusal.MISSING_LETTERS);
    }
    return refusals;
  }

  /** Plays a valid word. */
  public Game play(String word) {
    return after(rack.play(word));
  }

  public Game draw() {
    return after(new Turn.Draw(rack));
  }

  /** Takes a turn, and refills the rack while the bag lasts. */
  public Game after(Turn turn) {
    String drawn = bag.next(Rack.FULL_SIZE - turn.left().size());
    Rack refilled = new Rack(turn.left().tiles() + drawn);
    List<Turn> more = new ArrayList<>(turns);
    more.add(turn);
    return new Game(deal, bag.after(drawn), refilled, List.copyOf(more), hintedTurns, hasQuit);
  }

  /** The game with the tiles of its rack in another order. */
  public Game withRack(Rack order) {
    return new Game(deal, bag, order, turns, hintedTurns, hasQuit);
  }

  /** A hint counts once for each position, and not on an empty rack. */
  public Game hinted() {
    Set<Integer> more = new HashSet<>(hintedTurns);
    more.add(turns.size());
    return rack.isEmpty() ? this : new Game(deal, bag, rack, turns, Set.copyOf(more), hasQuit);
  }

  public Game quit() {
    return new Game(deal, bag, rack, turns, hintedTurns, true);
  }

  /** The end of this game in the hands of a player. */
  public Game playedOutBy(Function<Position, Turn> player) {
    Game game = this;
    while (!game.isOver()) {
      game = game.after(player.apply(game.position()));
    }
    return game;
  }

  public boolean isOver() {
    return hasQuit || bag.isEmpty() && rack.isEmpty();
  }

  /** Whether it is over with nothing in the bag, even if the last rack was given up. */
  public boolean isPlayedToTheEnd() {
    return isOver() && bag.isEmpty();
  }

  public List<Play> plays() {
    List<Play> plays = new ArrayList<>();
    for (Turn turn : turns) {
      if (turn instanceof Play play) {
        plays.add(play);
      }
    }
    return plays;
  }

  public int score() {
    int score = 0;
    for (Play play : plays()) {
      score += play.points();
    }
    return score;
  }

  /** The score if every tile that is left is played at full value. */
  public int stillPossible() {
    return score() + Tiles.ceiling(rack.tiles() + bag.tiles());
  }

  public int hints() {
    return hintedTurns.size();
  }

  public Position position() {
    return new Position(rack, bag.tiles(), Set.copyOf(played()));
  }

  private List<String> played() {
    List<String> played = new ArrayList<>();
    for (Play play : plays()) {
      played.add(play.word());
    }
    return played;
  }
}
