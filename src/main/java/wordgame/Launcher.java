package wordgame;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import terminal.Options;
import terminal.Program;
import terminal.Terminal;
import terminal.Text;
import terminal.UsageError;
import wordgame.lists.FileErrors;
import wordgame.lists.WordFile;
import wordgame.rules.Bag;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Rack;
import wordgame.rules.Tiles;
import wordgame.saves.Archive;
import wordgame.saves.Clock;
import wordgame.saves.DataHome;
import wordgame.saves.Setup;
import wordgame.saves.WordSource;
import wordgame.text.ListText;
import wordgame.text.ScoresText;
import wordgame.text.SessionText;
import wordgame.text.SolveText;

/** Reads the command line, and does what it asks. */
final class Launcher extends Program {
  private static final String HELP =
      """
      Usage: java -jar towers-and-tiles.jar wordgame [OPTION]...

      Make words from a rack of seven tiles, until the bag of 100 is used up.

        --seed N       play the deal with this number, the same everywhere
        --daily        play or go on with today's deal, and get a line to share
        --tiles TILES  play with just these 1 to 100 tiles, in order; _ or ? is blank
        --resume       go on with the latest unfinished game
        --scores       list your ten best games, totals and daily streak
        --solve TILES  list the words that 1 to 7 tiles make
        --words FILE   use another word list, one word a line
        --no-save      do not save this game
        -h, --help     show this help
        --version      show the version

      The built-in words are a modified version of SCOWL, Copyright 2000-2018 by
      Kevin Atkinson, which includes the UK Advanced Cryptics Dictionary, Copyright
      (c) J Ross Beresford 1993-1999. All Rights Reserved. The notices of Benjamin
      Titze and others are in wordgame/SCOWL-COPYRIGHT.txt in the jar. More words
      are from the Wordnik Wordlist, under wordgame/WORDNIK-LICENSE.txt.
      """;
  private static final List<String> FLAGS = List.of("--daily", "--resume", "--scores", "--no-save");
  private static final List<String> WITH_VALUE = List.of("--seed", "--tiles", "--solve", "--words");

  /** A seed chosen at random stays short enough to type. */
  private static final int RANDOM_SEEDS = 1_000_000_000;

  private final Random random;
  private final Clock clock;
  private final DataHome home;

  Launcher(Terminal terminal, Random random, Clock clock, DataHome home) {
    super("wordgame", HELP, terminal);
    this.random = random;
    this.clock = clock;
    this.home = home;
  }

  @Override
  protected void start(List<String> args) throws IOException {
    Options options = new Options(args, FLAGS, WITH_VALUE);
    options.allowOperands(0);
    options.allowOneOf("--seed", "--daily", "--tiles", "--resume", "--scores", "--solve");
    options.allowOneOf("--resume", "--scores", "--words");
    Archive archive = new Archive(home, terminal.warner(), clock, !options.has("--no-save"));
    String wayBack = SessionText.saved(options.has("--daily"), options.has("--words"));
    GameSession session = new GameSession(terminal, random, clock, archive, wayBack);
    Lobby lobby = new Lobby(terminal, archive, session);
    if (options.has("--scores")) {
      terminal.print(ScoresText.of(archive.readAllAndPutBackUnfinished(), clock));
    } else if (options.has("--resume")) {
      lobby.resume();
    } else if (options.has("--solve")) {
      solve(new Rack(tiles(options, "--solve", Rack.FULL_SIZE)), words(options));
    } else if (options.has("--daily")) {
      lobby.daily(setup(options), words(options));
    } else {
      lobby.begin(setup(options), words(options), options.has("--seed"));
    }
  }

  private Setup setup(Options options) throws IOException {
    WordSource words =
        options.has("--words") ? WordSource.of(wordFile(options)) : new WordSource.BuiltIn();
    if (options.has("--tiles")) {
      Bag deal = new Bag(tiles(options, "--tiles", Bag.FULL_SIZE));
      return new Setup(deal, OptionalLong.empty(), Optional.empty(), words);
    }
    OptionalLong given =
        Options.number("--seed", options.value("--seed"), Long.MIN_VALUE, Long.MAX_VALUE);
    long seed = given.orElse(random.nextInt(RANDOM_SEEDS));
    Optional<LocalDate> daily = Optional.empty();
    if (options.has("--daily")) {
      daily = Optional.of(clock.today());
      seed = Setup.seedOf(daily.get());
    }
    return new Setup(Bag.shuffled(seed), OptionalLong.of(seed), daily, words);
  }

  /** Lists a rack's words, best first. The sort is stable, so ties stay alphabetical. */
  private void solve(Rack rack, WordList words) {
    List<Play> found = new Position(rack, "", Set.of()).plays(words.lexicon());
    found.sort(Comparator.comparingInt(Play::points).reversed());
    terminal.print(SolveText.of(found, terminal.screen()));
    if (found.isEmpty()) {
      terminal.warn("No word can be made from these tiles.");
    }
  }

  private static String tiles(Options options, String name, int most) {
    String given = options.value(name);
    String tiles = given.toUpperCase(Locale.ROOT).replace('?', Tiles.BLANK);
    if (!Tiles.areTiles(tiles, most)) {
      throw new UsageError(
          name + " takes 1 to " + most + " letters or blanks (_), not " + Text.quote(given));
    }
    return tiles;
  }

  private static Path wordFile(Options options) throws IOException {
    String name = options.value("--words");
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      throw new IOException(WordFile.refusal(name, FileErrors.notFound(name, e.getReason())));
    }
  }

  private WordList words(Options options) throws IOException {
    if (!options.has("--words")) {
      return WordList.builtIn();
    }
    WordList words = WordList.read(wordFile(options));
    WordFile file = words.file().orElseThrow();
    if (terminal.screen().isTerminal()) {
      Text.fit(ListText.sentences(file)).lines().forEach(terminal::warn);
      boolean hasFullBag = !options.has("--solve") && !options.has("--tiles");
      if (hasFullBag && words.makesAPoorGame()) {
        terminal.warn(ListText.POOR_GAME);
      }
    } else {
      terminal.warn(ListText.summary(file));
    }
    return words;
  }
}
