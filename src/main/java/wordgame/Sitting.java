package wordgame;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import terminal.Terminal;
import terminal.Text;

/** One sitting at a game, new or resumed: keeps its record, and has the last word. */
record Sitting(Terminal terminal, Random random, Optional<Records> records, boolean saving) {
  /** Starts a new game. */
  void begin(Setup setup, WordList words) {
    if (terminal.screen().isTerminal() && records.isPresent() && isOneWaiting(records.get())) {
      terminal.println("An unfinished game is waiting: start with --resume to go on with it.");
    }
    Optional<Recorder> recorder = Optional.empty();
    if (saving && records.isPresent()) {
      Path file = records.get().newFile(setup, random.nextInt(Integer.MAX_VALUE));
      recorder = Optional.of(Recorder.create(file, setup, terminal));
    }
    play(setup, Game.start(setup.deal()), words, recorder);
  }

  /** Goes on with the latest unfinished game that can be played. */
  void resume() {
    String none = "There is no unfinished game to resume.";
    for (Path file : records.orElseThrow().all()) {
      Optional<GameRecord> record = records.get().readUnfinished(file);
      try {
        if (record.isPresent()) {
          resume(record.get());
          return;
        }
      } catch (IOException e) {
        records.get().skip(file, e.getMessage());
        none = "There is no other game to resume.";
      }
    }
    terminal.println(none);
  }

  private void resume(GameRecord record) throws IOException {
    Optional<Path> wordFile = record.setup().wordFile();
    if (!hasItsWords(record.setup())) {
      throw new IOException("its word list, " + wordFile.get() + ", must be put back first");
    }
    WordList words = wordFile.isPresent() ? WordList.read(wordFile.get()) : WordList.builtIn();
    Optional<Recorder> recorder = saving ? Recorder.resume(record, terminal) : Optional.empty();
    if (saving && recorder.isEmpty()) {
      throw new IOException("it is being played in another window");
    }
    Game game = record.game();
    terminal.println("Resuming your game, after " + Text.count(game.plays().size(), "word") + ".");
    play(record.setup(), game, words, recorder);
  }

  private static boolean isOneWaiting(Records records) {
    for (Path file : records.current()) {
      Optional<GameRecord> record = records.readUnfinished(file);
      if (record.isPresent() && hasItsWords(record.get().setup())) {
        return true;
      }
    }
    return false;
  }

  /** A list that came through a pipe cannot be read again. */
  private static boolean hasItsWords(Setup setup) {
    Optional<Path> wordFile = setup.wordFile();
    return wordFile.isEmpty() || Files.isRegularFile(wordFile.get());
  }

  private void play(Setup setup, Game start, WordList words, Optional<Recorder> recorder) {
    WordGame menu = new WordGame(words, start, terminal, random, recorder);
    try {
      menu.play();
    } finally {
      if (recorder.isPresent()) {
        recorder.get().close();
      }
    }
    Game game = menu.game();
    if (recorder.isPresent() && recorder.get().saved().isPresent()) {
      settle(recorder.get().saved().get(), setup, game);
    }
    if (setup.seed().isPresent()) {
      terminal.println("Play this deal again with --seed " + setup.seed().getAsLong());
    }
    if (setup.daily().isPresent()) {
      terminal.println(lineToShare(setup, game));
    }
  }

  private void settle(Path file, Setup setup, Game game) {
    if (!game.isOver()) {
      if (hasItsWords(setup)) {
        terminal.println("The game is saved: start with --resume to go on with it.");
      }
      return;
    }
    if (setup.isRanked() && new Scores(records.get()).isBest(file, setup, game)) {
      terminal.println("A new personal best! See your top ten with --scores.");
    }
    records.get().fileAsFinished(file);
  }

  private static String lineToShare(Setup setup, Game game) {
    return "Towers and Tiles "
        + setup.daily().get()
        + ": "
        + (game.score() + "/" + Tiles.ceiling(setup.deal().tiles()))
        + (" in " + Text.count(game.plays().size(), "word"))
        + (", " + Text.count(game.hints(), "hint"))
        + (game.isOver() ? "" : ", so far")
        + (setup.wordFile().isPresent() ? ", own word list" : "");
  }
}
