package wordgame;

import java.util.Locale;
import java.util.Optional;

/**
 * A choice from the menu. Records hold these too, so the names are part of their format.
 *
 * @param letters for WORD, the word; for a recorded SHUFFLE, the new order of the rack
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
    for (Choice choice : Choice.values()) {
      if (name.equals(choice.name()) || name.equals(choice.name().substring(0, 1))) {
        return Optional.of(new Command(choice, parts.length == 2 ? parts[1] : ""));
      }
    }
    return Optional.empty();
  }

  /** The command written out in full, like "word CAKE". */
  String line() {
    return (choice.name().toLowerCase(Locale.ROOT) + " " + letters).strip();
  }
}
