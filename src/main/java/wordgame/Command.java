package wordgame;

import wordgame.words.Spelling;

/** A choice from the menu. Each is typed as its name or its initial. */
enum Command {
  DRAW,
  WORD,
  PRINT,
  QUIT,
  HINT,
  TILES,
  SHUFFLE,
  NONE;

  /** Only WORD may have more on its line. */
  static Command of(String line) {
    String name = Spelling.fold(line.split(" ", 2)[0]);
    for (Command command : values()) {
      if (name.equals(command.name()) || name.equals(command.initial())) {
        return command == WORD || argument(line).isEmpty() ? command : NONE;
      }
    }
    return NONE;
  }

  static String argument(String line) {
    return line.contains(" ") ? line.substring(line.indexOf(' ') + 1) : "";
  }

  String initial() {
    return name().substring(0, 1);
  }
}
