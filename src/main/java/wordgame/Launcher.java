package wordgame;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import terminal.Failure;
import terminal.Options;
import terminal.Program;
import terminal.Terminal;
import terminal.Text;

/** Reads the command line, and does what it asks. */
final class Launcher extends Program {
  private static final String HELP =
      """
      Usage: java -cp towers-and-tiles.jar wordgame.Main [OPTION]...

      Make words from a rack of seven tiles, until the bag of 100 is used up.

        --seed N       play the deal with this number, the same everywhere
        --tiles TILES  play with just these 1 to 100 tiles, in order; _ is a blank
        --words FILE   use another word list, one word a line
        --solve TILES  list the words that 1 to 7 tiles make, and exit
        -h, --help     show this help
        --version      show the version

      The built-in words are from SCOWL, Copyright 2000-2011 by Kevin Atkinson, which
      includes the UK Advanced Cryptics Dictionary, Copyright (c) J Ross Beresford
      1993-1999. All Rights Reserved. See wordgame/SCOWL-COPYRIGHT.txt in the jar.
      """;

  /** A seed chosen at random stays short enough to type. */
  private static final int RANDOM_SEEDS = 1_000_000_000;

  private final Random random;

  Launcher(Terminal terminal, Random random) {
    super("wordgame", HELP, terminal);
    this.random = random;
  }

  @Override
  protected void start(List<String> args) {
    Options options =
        new Options(args, List.of(), List.of("--seed", "--tiles", "--words", "--solve"));
    options.allowOperands(0);
    options.allowOneOf("--seed", "--tiles", "--solve");
    if (options.has("--solve")) {
      solve(new Rack(tiles(options, "--solve", Rack.FULL_SIZE)), words(options));
      return;
    }
    long seed =
        Options.number("--seed", options.value("--seed"), -Long.MAX_VALUE, Long.MAX_VALUE)
            .orElse(random.nextInt(RANDOM_SEEDS));
    Bag deal =
        options.has("--tiles")
            ? new Bag(tiles(options, "--tiles", Bag.FULL_SIZE))
            : Bag.shuffled(seed);
    new WordGame(words(options), Game.start(deal), terminal, random).play();
    if (!options.has("--tiles")) {
      terminal.println("Play this deal again with --seed " + seed);
    }
  }

  /** Lists a rack's words, best first. The sort is stable, so ties stay alphabetical. */
  private void solve(Rack rack, WordList words) {
    List<String> found = words.wordsFrom(rack);
    found.sort(Comparator.comparingInt(Tiles::points).reversed());
    for (String word : found) {
      terminal.println(word + " " + Tiles.points(word));
    }
    if (found.isEmpty()) {
      terminal.warn("No word can be made from these tiles.");
    }
  }

  private WordList words(Options options) {
    return options.has("--words") ? load(options.value("--words")) : WordList.builtIn();
  }

  private static String tiles(Options options, String name, int most) {
    String given = options.value(name);
    String tiles = given.toUpperCase(Locale.ROOT).replace('?', Tiles.BLANK);
    if (!Tiles.areTiles(tiles, most)) {
      throw Failure.usage(
          name + " takes 1 to " + most + " letters or blanks (_), not " + Text.quote(given));
    }
    return tiles;
  }

  private WordList load(String name) {
    try {
      WordFile file = WordFile.read(Path.of(name));
      terminal.warn(file.summary());
      return file.words();
    } catch (IOException | InvalidPathException e) {
      throw Failure.of(e.getMessage());
    }
  }
}
