package wordgame;

import java.io.IOException;
import java.util.OptionalLong;
import terminal.Terminal;
import wordgame.rules.Game;
import wordgame.saves.Event;
import wordgame.saves.SaveWriter;
import wordgame.words.FileErrors;

/** Saves a game after every move. When saving starts to fail it warns, and keeps trying. */
final class Autosave implements Saver {
  private final SaveWriter writer;
  private final Terminal terminal;
  private final Clock clock;
  private boolean failing;

  Autosave(SaveWriter writer, Terminal terminal, Clock clock) {
    this.writer = writer;
    this.terminal = terminal;
    this.clock = clock;
  }

  @Override
  public void happened(Event event, Game game) {
    writer.add(event, game);
    save();
  }

  @Override
  public void close(Game game) {
    save(); // The file may have gone since the last move.
    writer.close();
    if (hasSavedAll() && game.isOver()) {
      writer.shelve();
    }
  }

  @Override
  public boolean hasSavedAll() {
    return started().isPresent() && !failing;
  }

  @Override
  public OptionalLong started() {
    return writer.started();
  }

  private void save() {
    try {
      writer.save(clock.millis());
      failing = false;
    } catch (IOException e) {
      if (!failing) {
        terminal.warn(
            "Warning: cannot save to " + writer.file() + ": " + FileErrors.cause(e) + ".");
      }
      failing = true;
    }
  }
}
