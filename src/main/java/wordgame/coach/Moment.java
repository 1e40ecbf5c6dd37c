package wordgame.coach;

import java.util.ArrayList;
import java.util.List;
import wordgame.rules.Game;
import wordgame.rules.Position;
import wordgame.rules.Turn;

/**
 * One turn of a game, and how things stood before it.
 *
 * @param number 0 for the first draw, and so 1 for the first rack
 */
public record Moment(int number, Game before, Turn turn) {
  /** Every turn, and last the player's stopping, which gives up the rack as a draw does. */
  static List<Moment> historyOf(Game game) {
    List<Moment> history = new ArrayList<>();
    Game before = Game.start(game.deal());
    for (Turn turn : game.turns()) {
      history.add(new Moment(history.size(), before, turn));
      before = before.after(turn);
    }
    history.add(new Moment(history.size(), before, new Turn.Draw(before.rack())));
    return history;
  }

  public Position position() {
    return before.position();
  }
}
