package wordgame;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * All that a player can know. The tiles are sorted on the way in, so whoever is given a position
 * cannot learn the order of the bag, or be swayed by the order of the rack.
 *
 * @param unseen the tiles in the bag
 */
record Position(Rack rack, String unseen, Set<String> played) {
  Position {
    rack = new Rack(Tiles.sorted(rack.tiles()));
    unseen = Tiles.sorted(unseen);
    played = Set.copyOf(played);
  }

  /** Every valid play, in alphabetical order. */
  List<Play> plays(WordList words) {
    return plays(words, Tiles.ALPHABET);
  }

  /** The valid plays in which a blank, if any, is one of these letters. */
  List<Play> plays(WordList words, String blankLetters) {
    List<Play> plays = new ArrayList<>();
    for (String word : words.wordsFrom(rack, blankLetters, Integer.MAX_VALUE)) {
      if (!played.contains(word)) {
        plays.add(rack.play(word));
      }
    }
    return plays;
  }

  boolean emptiesBag(Play play) {
    return play.refill(unseen) == unseen.length();
  }

  /** The position after a play that empties the bag. */
  Position lastRackAfter(Play play) {
    Set<String> more = new HashSet<>(played);
    more.add(play.word());
    return new Position(new Rack(play.left().tiles() + unseen), "", more);
  }

  /** Whether there are tiles, but no valid play. Stops looking early, as every menu asks this. */
  boolean isStuck(WordList words) {
    List<String> some = words.wordsFrom(rack, Tiles.ALPHABET, played.size() + 1);
    return !rack.isEmpty() && played.containsAll(some);
  }
}
