package wordgame.rules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import wordgame.ScrabblePoints;
import wordgame.words.Lexicon;

/**
 * All that a player can know. The tiles are sorted on the way in, so whoever is given a position
 * cannot learn the order of the bag, or be swayed by the order of the rack.
 *
 * @param unseen the tiles in the bag
 */
public record Position(Rack rack, String unseen, Set<String> played) {
  /** For a search with no limit on its loss, or on its number of plays. */
  public static final int ANY = 1_000_000_000;

  private static final int[] LOSS_BY_LETTER = new int[ScrabblePoints.LETTER_VALUES.size()];

  static {
    for (Map.Entry<Character, Integer> letter : ScrabblePoints.LETTER_VALUES.entrySet()) {
      LOSS_BY_LETTER[letter.getKey() - 'A'] = Tiles.BEST_VALUE - letter.getValue();
    }
  }

  public Position {
    rack = new Rack(Tiles.sorted(rack.tiles()));
    unseen = Tiles.sorted(unseen);
    played = Set.copyOf(played);
  }

  /** Every valid play, in alphabetical order. */
  public List<Play> plays(Lexicon words) {
    return plays(words, ANY, ANY);
  }

  /** The first few valid plays that lose no more than so many points on blanks. */
  public List<Play> plays(Lexicon words, int mostLoss, int most) {
    List<Play> plays = new ArrayList<>();
    for (String word :
        words.wordsFrom(rack.tiles(), LOSS_BY_LETTER, mostLoss, most + played.size())) {
      if (!played.contains(word) && plays.size() < most) {
        plays.add(rack.play(word));
      }
    }
    return plays;
  }

  /** Whether there are tiles, but no valid play. */
  public boolean isStuck(Lexicon words) {
    return !rack.isEmpty() && plays(words, ANY, 1).isEmpty();
  }

  /** Whether the rack makes a word that has been played already. */
  public boolean makesAPlayedWord() {
    return played.stream().anyMatch(rack::canMake);
  }

  public boolean emptiesBag(Play play) {
    return play.refill(unseen) == unseen.length();
  }

  /** The position after a play that empties the bag. */
  public Position lastRackAfter(Play play) {
    Set<String> more = new HashSet<>(played);
    more.add(play.word());
    return new Position(new Rack(play.left().tiles() + unseen), "", more);
  }
}
