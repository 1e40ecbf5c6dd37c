package wordgame.saves;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where a game's words come from. */
public sealed interface WordSource {
  /** The list that comes with the game. */
  record BuiltIn() implements WordSource {}

  /** A player's own list. */
  record InFile(Path path) implements WordSource {}

  /** A list that had no lasting name, as with {@code --words <(echo hen)}. */
  record Piped() implements WordSource {}

  static WordSource of(Path given) {
    try {
      return new InFile(given.toRealPath());
    } catch (IOException e) {
      return new Piped();
    }
  }

  default boolean canBeReadAgain() {
    return this instanceof InFile list ? Files.isRegularFile(list.path()) : this instanceof BuiltIn;
  }
}
