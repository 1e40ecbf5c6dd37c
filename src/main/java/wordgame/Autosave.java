package wordgame;

import java.io.IOException;
import terminal.Terminal;
import wordgame.rules.Game;
import wordgame.saves.Event;
import wordgame.saves.SaveFolder;
import wordgame.saves.SaveWriter;
import wordgame.words.FileErrors;

/** Saves a game after every move. If that fails, it warns once, and tries again each move. */
final class Autosave implements WordGame.Listener {
  private final SaveFolder folder;
  private final SaveWriter writer;
  private final Terminal terminal;
  private boolean warned;

  Autosave(SaveFolder folder, SaveWriter writer, Terminal terminal) {
    this.folder = folder;
    this.writer = writer;
    this.terminal = terminal;
  }

  @Override
  public void happened(Event event, Game game) {
    writer.add(event, game);
    save();
  }

  @Override
  public boolean close(Game game) {
    save(); // The file may have gone since the last move.
    writer.close();
    if (writer.isUpToDate() && game.isOver()) {
      folder.shelve(writer.file(), true);
    }
    return writer.isUpToDate();
  }

  private void save() {
    try {
      writer.save();
    } catch (IOException e) {
      if (!warned) {
        terminal.warn(
            "Warning: cannot save to " + writer.file() + ": " + FileErrors.cause(e) + ".");
      }
      warned = true;
    }
  }
}
