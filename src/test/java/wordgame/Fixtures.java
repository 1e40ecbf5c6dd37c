package wordgame;

import java.util.List;
import java.util.Random;
import wordgame.rules.Bag;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.words.Lexicon;
import wordgame.words.Lexicons;

/** Word lists and games that many tests need. */
public final class Fixtures {
  public static final Lexicon WORDS = Lexicon.builtIn();

  private Fixtures() {}

  public static Lexicon listOf(String... words) {
    return Lexicons.of(words);
  }

  /** A game with just these tiles, after its first draw. */
  public static Game drawn(String tiles) {
    return Game.start(new Bag(tiles)).draw();
  }

  /** Any valid word, or now and then a draw. */
  public static Game afterRandomMove(Game game, Random random) {
    List<Play> plays = game.position().plays(WORDS);
    return plays.isEmpty() || random.nextInt(8) == 0
        ? game.draw()
        : game.after(plays.get(random.nextInt(plays.size())));
  }
}
