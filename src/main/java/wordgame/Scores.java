package wordgame;

import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import terminal.Text;

/** The best finished games, worked out from the records each time. */
record Scores(Records records) {
  private static final int SHOWN = 10;

  /** Better scores sort first. Of two that are equal, the earlier one keeps its place. */
  private record Score(int points, int hints, int words, Setup setup) implements Comparable<Score> {
    Score(Setup setup, Game game) {
      this(game.score(), game.hints(), game.plays().size(), setup);
    }

    @Override
    public int compareTo(Score other) {
      return Arrays.compare(rank(), other.rank());
    }

    private long[] rank() {
      return new long[] {-points, hints, words, setup.started()};
    }
  }

  /** Whether a game beats every other. It stops at the first that it does not beat. */
  boolean isBest(Path file, Setup setup, Game game) {
    Score score = new Score(setup, game);
    for (Path other : records.all()) {
      Optional<Score> rival = other.equals(file) ? Optional.empty() : scoreIn(other);
      if (rival.isPresent() && rival.get().compareTo(score) <= 0) {
        return false;
      }
    }
    return true;
  }

  String table(ZoneId zone) {
    List<Score> best = new ArrayList<>();
    for (Path file : records.all()) {
      scoreIn(file).ifPresent(best::add);
      Collections.sort(best);
      best.subList(Math.min(SHOWN, best.size()), best.size()).clear();
    }
    if (best.isEmpty()) {
      return "No scores yet. Finish a game with the full bag and the built-in word list.\n";
    }
    StringBuilder table = new StringBuilder("     Points  Words  Hints  Date        Seed\n");
    for (int i = 0; i < best.size(); i++) {
      Score score = best.get(i);
      LocalDate date = LocalDate.ofInstant(Instant.ofEpochMilli(score.setup().started()), zone);
      table.append(Text.alignRight(i + 1 + ".", 4));
      for (int number : List.of(score.points(), score.words(), score.hints())) {
        table.append(Text.alignRight(Integer.toString(number), 7));
      }
      table.append("  " + date + "  " + score.setup().seed().getAsLong() + "\n");
    }
    return table.toString();
  }

  private Optional<Score> scoreIn(Path file) {
    GameRecord record = records.read(file).orElse(null);
    boolean counts = record != null && record.game().isOver() && record.setup().isRanked();
    return counts ? Optional.of(new Score(record.setup(), record.game())) : Optional.empty();
  }
}
