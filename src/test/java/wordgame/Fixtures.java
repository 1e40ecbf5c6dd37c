package wordgame;

import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import terminal.Text;
import wordgame.rules.Bag;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.words.Lexicon;

/** Word lists and games that many tests need. */
public final class Fixtures {
  public static final Lexicon WORDS = Lexicon.builtIn();

  private Fixtures() {}

  public static Lexicon listOf(String... words) {
    return new Lexicon(Text.lines(Stream.of(words).sorted().toList()));
  }

  /** A game with just these tiles, after its first draw. */
  public static Game drawn(String tiles) {
    return Game.start(new Bag(tiles)).draw();
  }

  /** The game on a deal after these words, where D is a draw. */
  public static Game played(long seed, String moves) {
    Game game = Game.start(Bag.shuffled(seed));
    for (String move : moves.split(" ")) {
      game = move.equals("D") ? game.draw() : game.play(move);
    }
    return game;
  }

  /** Any valid word, or now and then a draw. */
  public static Game afterRandomMove(Game game, Random random) {
    List<Play> plays = game.position().plays(WORDS);
    return plays.isEmpty() || random.nextInt(8) == 0
        ? game.draw()
        : game.after(plays.get(random.nextInt(plays.size())));
  }

  /** The most that any words can score from a last rack, by brute force. */
  public static int bestOnLastRack(Position position) {
    return bestOnLastRack(position, word -> true);
  }

  public static int bestOnLastRack(Position position, Predicate<String> allowed) {
    return position.plays(WORDS).stream()
        .filter(play -> allowed.test(play.word()))
        .mapToInt(play -> play.points() + bestOnLastRack(position.lastRackAfter(play), allowed))
        .max()
        .orElse(0);
  }

  /** Every way to pick so many of the tiles. */
  public static List<String> draws(String tiles, int count) {
    return IntStream.range(0, 1 << tiles.length())
        .filter(picked -> Integer.bitCount(picked) == count)
        .mapToObj(
            picked ->
                IntStream.range(0, tiles.length())
                    .filter(i -> (picked >> i & 1) == 1)
                    .mapToObj(i -> tiles.substring(i, i + 1))
                    .collect(Collectors.joining()))
        .toList();
  }
}
