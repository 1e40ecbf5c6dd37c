package wordgame;

import java.io.Reader;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import terminal.Terminal;
import wordgame.Command.Choice;

/** The menu: reads choices, applies the rules, and shows what came of them. */
public final class WordGame {
  private final WordList words;
  private final Terminal terminal;
  private final Messages messages;
  private final Random random;
  private final Optional<Recorder> recorder;
  private Game game;

  /** A game on the deal that {@code --seed} gives, in plain text. It writes no file. */
  public WordGame(WordList words, long seed, Reader in, Appendable out) {
    this(
        words,
        Game.start(Bag.shuffled(seed)),
        Terminal.plain(in, out),
        new Random(seed),
        Optional.empty());
  }

  WordGame(
      WordList words, Game game, Terminal terminal, Random random, Optional<Recorder> recorder) {
    this.words = words;
    this.game = game;
    this.terminal = terminal;
    this.messages = new Messages(terminal.screen());
    this.random = random;
    this.recorder = recorder;
  }

  /**
   * Plays until the game or the input ends, shows the review, and returns the final score. Each
   * game is played once.
   *
   * @throws java.io.UncheckedIOException if reading or writing fails
   */
  public int play() {
    terminal.print(Messages.WELCOME);
    while (!game.isOver() && !terminal.inputEnded()) {
      terminal.print(messages.status(game));
      if (game.position().isStuck(words)) {
        terminal.print(messages.stuck(game));
      }
      terminal.print(Messages.MENU);
      choose(terminal.ask("Your choice"));
    }
    terminal.print("\n" + new Review(game, words).text());
    terminal.flush();
    return game.score();
  }

  Game game() {
    return game;
  }

  private void choose(String line) {
    Command command = Command.parse(line).orElse(null);
    if (command == null || command.choice() != Choice.WORD && !command.letters().isEmpty()) {
      terminal.print(messages.notOnMenu(line));
      return;
    }
    switch (command.choice()) {
      case DRAW -> apply(command, messages.drew(game.rack()));
      case WORD -> makeWord(command.letters());
      case PRINT -> terminal.print(messages.wordsPlayed(game));
      case QUIT -> apply(command, "");
      case HINT -> apply(command, hint());
      case TILES -> terminal.print(messages.unseen(game.position()));
      case SHUFFLE -> shuffle();
    }
  }

  /** The one way in which the game changes, so that the record misses nothing. */
  private void apply(Command command, String message) {
    game = game.after(command);
    if (recorder.isPresent()) {
      recorder.get().add(command, game);
    }
    terminal.print(message);
  }

  private void makeWord(String given) {
    if (game.rack().isEmpty()) {
      terminal.print(Messages.DRAW_FIRST);
      return;
    }
    String word = Spelling.fold(given.isEmpty() ? terminal.ask("Your word") : given);
    if (word.isEmpty()) {
      return;
    }
    List<Fault> faults = game.faults(word, words);
    for (Fault fault : faults) {
      terminal.print(messages.refused(word, fault, game.rack()));
    }
    if (faults.isEmpty()) {
      apply(new Command(Choice.WORD, word), messages.accepted(game.rack().play(word)));
    }
  }

  private String hint() {
    return new Coach(words).hint(game.position()).map(Hint::text).orElse(messages.hintToDraw(game));
  }

  private void shuffle() {
    if (game.rack().isEmpty()) {
      terminal.print(Messages.DRAW_FIRST);
    } else {
      apply(new Command(Choice.SHUFFLE, game.rack().shuffled(random).tiles()), "");
    }
  }
}
