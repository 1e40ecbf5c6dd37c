package wordgame;

import wordgame.words.Spelling;

/** A choice from the menu. Each is typed as its name or its key. */
enum Command {
  DRAW,
  WORD,
  PRINT,
  QUIT,
  HINT,
  TILES,
  SHUFFLE,
  HELP,
  NONE;

  /** Only WORD may have more on its line. */
  static Command of(String line) {
    String name = Spelling.fold(line.split(" ", 2)[0]);
    for (Command command : values()) {
      if (name.equals(command.name()) || name.equals(command.key())) {
        return command == WORD || argument(line).isEmpty() ? command : NONE;
      }
    }
    return NONE;
  }

  static String argument(String line) {
    return line.contains(" ") ? line.substring(line.indexOf(' ') + 1) : "";
  }

  String key() {
    return this == HELP ? "?" : name().substring(0, 1);
  }
}
