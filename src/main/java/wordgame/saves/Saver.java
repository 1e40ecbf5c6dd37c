package wordgame.saves;

import java.util.OptionalLong;
import wordgame.rules.Game;

/** Hears of each change to a game, so as to save it. Unless told otherwise, it does nothing. */
public interface Saver {
  Saver NONE = new Idle(OptionalLong.empty());

  /** Saves nothing, though the game may have been saved before. */
  record Idle(OptionalLong started) implements Saver {}

  /** When the game was first saved, if it has been. */
  OptionalLong started();

  default void happened(Event event, Game game) {}

  /** Stops listening, once the player has stopped. */
  default void close(Game game) {}

  default boolean hasSavedAll() {
    return false;
  }

  default boolean canResume(Game game) {
    return false;
  }
}
