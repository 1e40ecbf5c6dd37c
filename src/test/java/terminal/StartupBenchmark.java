package terminal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Stream;

/** Times whole runs of each game against a program that prints one line, in alternating pairs. */
final class StartupBenchmark {
  private static final int PAIRS = 61;

  private StartupBenchmark() {}

  /** The yardstick. */
  static final class OneLine {
    public static void main(String[] args) {
      System.out.println("Hello");
    }
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    compare("Hanoi, 8 disks", "Solved in 255", "8\n", "hanoi.Main");
    compare("Word game", "personal best", "d\nw tuba\nq\n", "wordgame.Main", "--seed", "42");
  }

  private static void compare(String name, String proof, String typed, String... args)
      throws IOException, InterruptedException {
    double[] ratios = new double[PAIRS];
    for (int pair = 0; pair < PAIRS; pair++) {
      long yardstick = time("Hello", "", OneLine.class.getName());
      ratios[pair] = (double) time(proof, typed, args) / yardstick;
    }
    Arrays.sort(ratios);
    System.out.printf(
        Locale.ROOT,
        "%-15s %.2fx (quartiles %.2f to %.2f)%n",
        name,
        ratios[PAIRS / 2],
        ratios[PAIRS / 4],
        ratios[PAIRS * 3 / 4]);
  }

  /** Each run has an empty folder, so that every game is a first try. */
  private static long time(String proof, String typed, String... args)
      throws IOException, InterruptedException {
    Path home = Files.createTempDirectory("startup");
    long start = System.nanoTime();
    Session session = Jvm.run(home, typed, args);
    long time = System.nanoTime() - start;
    try (Stream<Path> files = Files.walk(home)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
    if (!session.out().contains(proof) || !session.err().isEmpty()) {
      throw new IllegalStateException("The run went wrong: " + session);
    }
    return time;
  }
}
