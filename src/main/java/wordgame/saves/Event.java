package wordgame.saves;

import java.io.IOException;
import java.util.Locale;
import wordgame.rules.Game;
import wordgame.rules.Rack;
import wordgame.rules.Tiles;

/** Something that happened in a game, and so a line of its file. The names must never change. */
public enum Event {
  DRAW,
  WORD,
  HINT,
  SHUFFLE,
  QUIT;

  /** The line for this event, given the game that it led to. */
  String line(Game game) {
    String name = name().toLowerCase(Locale.ROOT);
    return switch (this) {
      case WORD -> name + " " + game.plays().get(game.plays().size() - 1).word();
      case SHUFFLE -> name + " " + game.rack().tiles();
      case DRAW, HINT, QUIT -> name;
    };
  }

  /** The game after a line. The word list is not asked, so a word outlives its place there. */
  static Game replay(String line, Game game) throws IOException {
    String[] parts = line.split(" ", 2);
    String letters = parts.length == 2 ? parts[1] : "";
    if (parts[0].equals("word") && game.refusals(letters, true).isEmpty()) {
      return game.play(letters);
    }
    if (parts[0].equals("shuffle")
        && Tiles.sorted(letters).equals(game.position().rack().tiles())) {
      return game.withRack(new Rack(letters));
    }
    return switch (line) {
      case "draw" -> game.draw();
      case "hint" -> game.hinted();
      case "quit" -> game.quit();
      default -> throw SavedGame.damagedAt(line);
    };
  }
}
