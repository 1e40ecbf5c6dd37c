package wordgame;

import java.util.Optional;

/**
 * A choice from the menu.
 *
 * @param letters whatever follows the choice, folded: for WORD, the word
 */
record Command(Choice choice, String letters) {
  /** Each is typed as its name or its initial. */
  enum Choice {
    DRAW,
    WORD,
    PRINT,
    QUIT,
    HINT,
    TILES,
    SHUFFLE
  }

  static Optional<Command> parse(String line) {
    String[] parts = line.split(" ", 2);
    String name = Spelling.fold(parts[0]);
    String letters = parts.length == 2 ? Spelling.fold(parts[1]) : "";
    for (Choice choice : Choice.values()) {
      if (name.equals(choice.name()) || name.equals(choice.name().substring(0, 1))) {
        return Optional.of(new Command(choice, letters));
      }
    }
    return Optional.empty();
  }
}
