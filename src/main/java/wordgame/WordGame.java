package wordgame;

import java.io.Reader;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import terminal.Terminal;
import wordgame.coach.Hint;
import wordgame.coach.Par;
import wordgame.coach.Review;
import wordgame.rules.Bag;
import wordgame.rules.Game;
import wordgame.rules.Position;
import wordgame.rules.Refusal;
import wordgame.rules.Turn;
import wordgame.saves.Event;
import wordgame.saves.Saver;
import wordgame.text.HintText;
import wordgame.text.Messages;
import wordgame.text.ReviewText;
import wordgame.text.SessionText;
import wordgame.words.Spelling;

/** The menu: reads choices, applies the rules, and shows what came of them. */
public final class WordGame {
  private final WordList words;
  private final Terminal terminal;
  private final Messages messages;
  private final Random random;
  private final Saver saver;
  private final String wayBack;
  private Game game;
  private Optional<Par> par = Optional.empty();

  /** A game on the deal that {@code --seed} gives, in plain text. It writes no file. */
  public WordGame(WordList words, long seed, Reader in, Appendable out) {
    this(
        words,
        Game.start(Bag.shuffled(seed)),
        Terminal.plain(in, out),
        new Random(seed),
        Saver.NONE,
        "");
  }

  WordGame(
      WordList words, Game game, Terminal terminal, Random random, Saver saver, String wayBack) {
    this.words = words;
    this.game = game;
    this.terminal = terminal;
    this.messages = new Messages(terminal.screen());
    this.random = random;
    this.saver = saver;
    this.wayBack = wayBack;
  }

  /**
   * Plays until the game or the input ends, shows the review, and returns the final score. Each
   * game is played once.
   *
   * @throws java.io.UncheckedIOException if reading or writing fails
   */
  public int play() {
    terminal.print(SessionText.greeting(game));
    terminal.sayIfStopped(howToComeBack());
    try {
      while (!game.isOver() && !terminal.inputEnded()) {
        showMenu();
        choose(terminal.ask("Your choice"));
      }
    } finally {
      saver.close(game);
    }
    showReview();
    terminal.print(howToComeBack());
    terminal.flush();
    return game.score();
  }

  Game game() {
    return game;
  }

  /** The review has usually worked this out already. */
  Par par() {
    return par.orElseGet(() -> Par.of(words.lexicon(), game.deal()));
  }

  private void showMenu() {
    terminal.print(messages.status(game));
    if (game.position().isStuck(words.lexicon())) {
      terminal.print(messages.stuck(game));
    }
    terminal.print(messages.menu());
  }

  /** A person who has only paused gets no review, but a script always gets its final score. */
  private void showReview() {
    if (!game.isOver() && terminal.screen().isTerminal()) {
      terminal.print(Messages.soFar(game));
      return;
    }
    terminal.print(ReviewText.score(game));
    terminal.flush(); // The rest can take a moment.
    Review review = Review.of(game, words.lexicon());
    par = review.par();
    terminal.print(ReviewText.of(review, game));
  }

  private void choose(String line) {
    Command command = Command.of(line);
    // Only a terminal takes a bare word, so that a script's lines keep their meaning.
    boolean takesWords = terminal.screen().isTerminal();
    if (takesWords && command == Command.NONE && isMeantAsAWord(line)) {
      makeWord(line);
    } else if (takesWords && isAlsoAWord(command, line)) {
      terminal.print(messages.commandOrWord(command.key(), command.name()));
    } else {
      obey(command, line);
    }
  }

  /** A single letter is a wrong choice from the menu, unless it can be played. */
  private boolean isMeantAsAWord(String line) {
    String word = Spelling.fold(line);
    return word.length() > 1
        ? Spelling.isLetters(word)
        : game.refusals(word, words.contains(word)).isEmpty();
  }

  /** Whether the player has spelled out a command that the rack can make, or all but one tile. */
  private boolean isAlsoAWord(Command command, String line) {
    String name = command.name();
    return Command.argument(line).isEmpty()
        && Spelling.fold(line).equals(name)
        && game.rack().missing(name).length() <= game.rack().blanks() + 1;
  }

  private void obey(Command command, String line) {
    switch (command) {
      case DRAW -> draw();
      case WORD -> makeWord(Command.argument(line));
      case PRINT -> printWords();
      case QUIT -> quit();
      case HINT -> hint();
      case TILES -> terminal.print(messages.unseen(game.position()));
      case SHUFFLE -> shuffle();
      case HELP -> terminal.print(Messages.RULES);
      case NONE -> terminal.print(messages.notOnMenu(line));
    }
  }

  /** D: throws the rack away, and draws a new one. */
  private void draw() {
    terminal.print(messages.drew(new Turn.Draw(game.rack())));
    change(Event.DRAW, game.draw());
  }

  /** W: plays a word, or says why not. It asks for the word unless that came on the same line. */
  private void makeWord(String given) {
    if (game.rack().isEmpty()) {
      terminal.print(Messages.DRAW_FIRST);
      return;
    }
    String typed = given.isEmpty() ? terminal.ask("Your word") : given;
    String word = Spelling.fold(typed);
    List<Refusal> refusals = game.refusals(word, words.contains(word));
    if (refusals.isEmpty()) {
      terminal.print(messages.accepted(game.rack().play(word)));
      change(Event.WORD, game.play(word));
    } else if (typed.contains(" ") && !words.contains(word) && terminal.screen().isTerminal()) {
      terminal.print(Messages.ONE_AT_A_TIME);
    } else if (!word.isEmpty()) {
      terminal.print(messages.refused(word, refusals, game.rack()));
    }
  }

  /** P: prints the total, and every word played. */
  private void printWords() {
    terminal.print(messages.wordsPlayed(game));
  }

  /** Q: ends the game. */
  private void quit() {
    change(Event.QUIT, game.quit());
  }

  private void hint() {
    change(Event.HINT, game.hinted());
    Position position = game.position();
    Optional<Hint> hint = Hint.of(words.lexicon(), position);
    terminal.print(
        hint.isPresent()
            ? HintText.play(hint.get(), position)
            : HintText.draw(position, position.isStuck(words.lexicon())));
  }

  private void shuffle() {
    if (game.rack().isEmpty()) {
      terminal.print(Messages.DRAW_FIRST);
    } else {
      change(Event.SHUFFLE, game.withRack(game.rack().shuffled(random)));
    }
  }

  /** The one way in which the game changes, so that the saver misses nothing. */
  private void change(Event event, Game next) {
    game = next;
    saver.happened(event, game);
    terminal.sayIfStopped(howToComeBack());
  }

  private String howToComeBack() {
    return saver.canResume(game) ? wayBack : "";
  }
}
