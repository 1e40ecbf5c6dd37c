package wordgame.saves;

import java.io.IOException;
import java.util.OptionalLong;
import java.util.function.Consumer;
import wordgame.lists.FileErrors;
import wordgame.rules.Game;

/** Saves a game after every move. When saving starts to fail it warns, and keeps trying. */
final class Autosave implements Saver {
  private final SaveWriter writer;
  private final Consumer<String> warner;
  private final Clock clock;
  private boolean failing;

  Autosave(SaveWriter writer, Consumer<String> warner, Clock clock) {
    this.writer = writer;
    this.warner = warner;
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
        warner.accept(
            "Warning: cannot save to " + writer.file() + ": " + FileErrors.cause(e) + ".");
      }
      failing = true;
    }
  }
}
