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
  private Game game;

  /** A game on the deal that {@code --seed} gives, in plain text. It writes no file. */
  public WordGame(WordList words, long seed, Reader in, Appendable out) {
    this(words, Game.start(Bag.shuffled(seed)), Terminal.plain(in, out), new Random(seed));
  }

  WordGame(WordList words, Game game, Terminal terminal, Random random) {
    this.words = words;
    this.game = game;
    this.terminal = terminal;
    this.random = random;
    this.messages = new Messages(terminal.screen());
  }

  /** Plays until the game or the input ends, and returns the final score. */
  public int play() {
    terminal.print(Messages.WELCOME);
    while (!game.isOver() && !terminal.inputEnded()) {
      terminal.print(messages.table(game));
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

  private void choose(String line) {
    Optional<Command> command = Command.parse(line);
    if (command.isEmpty() || command.get().choice() != Choice.WORD && line.contains(" ")) {
      terminal.print(messages.notOnMenu(line));
      return;
    }
    switch (command.get().choice()) {
      case DRAW -> draw();
      case WORD -> makeWord(command.get().letters());
      case PRINT -> terminal.print(messages.wordsPlayed(game));
      case QUIT -> game = game.quit();
      case HINT -> hint();
      case TILES -> terminal.print(messages.unseen(game.position()));
      case SHUFFLE -> shuffle();
    }
  }

  private void draw() {
    terminal.print(messages.drew(game.rack()));
    game = game.draw();
  }

  private void hint() {
    Optional<Hint> hint = new Coach(words).hint(game.position());
    terminal.print(hint.isPresent() ? hint.get().text() : messages.hintToDraw(game));
    game = game.hinted();
  }

  private void shuffle() {
    if (game.rack().isEmpty()) {
      terminal.print(Messages.DRAW_FIRST);
    } else {
      game = game.rearranged(game.rack().shuffled(random));
    }
  }

  private void makeWord(String given) {
    if (game.rack().isEmpty()) {
      terminal.print(Messages.DRAW_FIRST);
      return;
    }
    String word = given.isEmpty() ? Spelling.fold(terminal.ask("Your word")) : given;
    if (word.isEmpty()) {
      return;
    }
    List<Fault> faults = game.faults(word, words);
    for (Fault fault : faults) {
      terminal.print(messages.refused(word, fault, game.rack()));
    }
    if (faults.isEmpty()) {
      terminal.print(messages.accepted(game.rack().play(word)));
      game = game.play(word);
    }
  }
}
