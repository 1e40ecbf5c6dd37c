package wordgame;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** The rules. A game never changes: each move gives a new one. */
record Game(Bag deal, Bag bag, Rack rack, List<Turn> turns, int hints, boolean hasQuit) {
  /** A play, or with none, a draw that threw the rack away. */
  record Turn(Position before, Optional<Play> play) {
    int loss() {
      return play.isPresent() ? play.get().loss() : Tiles.ceiling(before.rack().tiles());
    }
  }

  static Game start(Bag deal) {
    return new Game(deal, deal, Rack.EMPTY, List.of(), 0, false);
  }

  /** The tests that a folded word fails; none if it is valid. */
  List<Fault> faults(String word, WordList words) {
    if (!Tiles.areLetters(word)) {
      return List.of(Fault.NOT_LETTERS);
    }
    if (word.length() > Rack.FULL_SIZE) {
      return List.of(Fault.TOO_LONG);
    }
    List<Fault> faults = new ArrayList<>();
    if (played().contains(word)) {
      faults.add(Fault.ALREADY_PLAYED);
    } else if (!words.contains(word)) {
      faults.add(Fault.NOT_IN_LIST);
    }
    if (!rack.canMake(word)) {
      faults.add(Fault.MISSING_LETTERS);
    }
    return faults;
  }

  /** Plays a word that has no faults. */
  Game play(String word) {
    Play play = rack.play(word);
    return refill(play.left(), Optional.of(play));
  }

  Game draw() {
    return refill(Rack.EMPTY, Optional.empty());
  }

  Game quit() {
    return new Game(deal, bag, rack, turns, hints, true);
  }

  /** The game after a command, which must be a legal one. */
  Game after(Command command) {
    return switch (command.choice()) {
      case DRAW -> draw();
      case WORD -> play(command.letters());
      case QUIT -> quit();
      case HINT -> new Game(deal, bag, rack, turns, hints + 1, hasQuit);
      case SHUFFLE -> new Game(deal, bag, new Rack(command.letters()), turns, hints, hasQuit);
      case PRINT, TILES -> this;
    };
  }

  /** The end of this game in the hands of a player, who draws by choosing no play. */
  Game playedOutBy(Function<Position, Optional<Play>> player) {
    Game game = this;
    while (!game.isOver()) {
      Optional<Play> play = player.apply(game.position());
      game = play.isPresent() ? game.play(play.get().word()) : game.draw();
    }
    return game;
  }

  private Game refill(Rack kept, Optional<Play> play) {
    String drawn = bag.next(Rack.FULL_SIZE - kept.size());
    List<Turn> more = new ArrayList<>(turns);
    more.add(new Turn(position(), play));
    return new Game(
        deal, bag.after(drawn), new Rack(kept.tiles() + drawn), List.copyOf(more), hints, hasQuit);
  }

  boolean isOver() {
    return hasQuit || isOutOfTiles();
  }

  boolean isOutOfTiles() {
    return bag.isEmpty() && rack.isEmpty();
  }

  List<Play> plays() {
    List<Play> plays = new ArrayList<>();
    for (Turn turn : turns) {
      if (turn.play().isPresent()) {
        plays.add(turn.play().get());
      }
    }
    return plays;
  }

  int score() {
    int score = 0;
    for (Play play : plays()) {
      score += play.points();
    }
    return score;
  }

  Position position() {
    return new Position(rack, bag.tiles(), played());
  }

  Set<String> played() {
    Set<String> played = new HashSet<>();
    for (Play play : plays()) {
      played.add(play.word());
    }
    return played;
  }
}
