package wordgame.saves;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import terminal.Text;
import wordgame.lists.FileErrors;
import wordgame.rules.Bag;
import wordgame.saves.SaveFolder.Contents;
import wordgame.saves.SaveFolder.Skipped;

/** The way to and from the saved games, which warns once of each thing that goes wrong. */
public final class Archive {
  private final DataHome home;
  private final Consumer<String> warner;
  private final Clock clock;
  private final boolean saving;
  private final Set<String> warnings = new HashSet<>();

  public Archive(DataHome home, Consumer<String> warner, Clock clock, boolean saving) {
    this.home = home;
    this.warner = warner;
    this.clock = clock;
    this.saving = saving;
  }

  /** A finished game can lose its end to a power cut, and must then leave the shelf to resume. */
  public Tries readAllAndPutBackUnfinished() throws IOException {
    SaveFolder folder = folder();
    Tries tries = triesIn(folder.readAll());
    if (saving) {
      for (SavedGame saved : tries.unfinished()) {
        folder.takeOffShelf(saved.file());
      }
    }
    return tries;
  }

  /** Every try at these deals, and at those of the unfinished games. */
  public Tries current(Bag... deals) throws IOException {
    return triesIn(folder().readCurrent(List.of(deals)));
  }

  public Saver saverFor(Setup setup) {
    if (!saving) {
      return Saver.NONE;
    }
    if (!setup.words().canBeReadAgain()) {
      warn("cannot save, as the word list is not a file that can be read again");
      return Saver.NONE;
    }
    try {
      return new Autosave(folder(), setup, clock, warner);
    } catch (IOException e) {
      warn("cannot save, as " + e.getMessage());
      return Saver.NONE;
    }
  }

  /** None if another window is playing the game. */
  public Optional<Saver> saverFor(SavedGame saved) {
    if (!saving) {
      return Optional.of(new Saver.Idle(OptionalLong.of(saved.started())));
    }
    Autosave saver = new Autosave(home.folder().orElseThrow(), saved.setup(), clock, warner);
    return saver.tryResume(saved) ? Optional.of(saver) : Optional.empty();
  }

  public void skip(Path file, String cause) {
    warn("skipped " + file + ": " + cause);
  }

  public void warn(String warning) {
    if (warnings.add(warning)) {
      warner.accept("Warning: " + warning + ".");
    }
  }

  private SaveFolder folder() throws IOException {
    String garbled = "the folder in " + Text.list(home.garbled()) + " " + FileErrors.GARBLED;
    if (home.folder().isEmpty()) {
      String unset = "neither XDG_DATA_HOME nor " + home.usualVariable() + " names a folder";
      throw new IOException(home.garbled().isEmpty() ? unset + " for saved games" : garbled);
    }
    if (!home.garbled().isEmpty()) {
      warn("using " + home.folder().get().path() + ", as " + garbled);
    }
    return home.folder().get();
  }

  private Tries triesIn(Contents contents) {
    for (Skipped skipped : contents.skipped()) {
      skip(skipped.file(), skipped.cause());
    }
    return new Tries(contents.games());
  }
}
