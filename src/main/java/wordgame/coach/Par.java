package wordgame.coach;

import wordgame.rules.Bag;
import wordgame.rules.Game;
import wordgame.words.Lexicon;

/** The coach's points and words on a deal. */
public record Par(int points, int words) {
  public static Par of(Lexicon words, Bag deal) {
    Game coached = Game.start(deal).playedOutBy(new Coach(words)::move);
    return new Par(coached.score(), coached.plays().size());
  }
}
