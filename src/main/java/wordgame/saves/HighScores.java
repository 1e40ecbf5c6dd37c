package wordgame.saves;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import wordgame.rules.Game;

/** The scores, worked out from the saved games each time. */
public final class HighScores {
  private static final int SHOWN = 10;

  /** Better scores sort first. Of two that are equal, the earlier one keeps its place. */
  public record Score(Setup setup, int points, int hints, int words) implements Comparable<Score> {
    Score(Setup setup, Game game) {
      this(setup, game.score(), game.hints(), game.plays().size());
    }

    @Override
    public int compareTo(Score other) {
      return Arrays.compare(rank(), other.rank());
    }

    private long[] rank() {
      return new long[] {-points, hints, words, setup.started()};
    }
  }

  private final List<Score> counted = new ArrayList<>();

  public HighScores(SaveFolder folder) {
    for (Path file : folder.allFiles()) {
      SavedGame saved = folder.read(file);
      if (saved != null && saved.game().isOver() && saved.setup().isRanked()) {
        counted.add(new Score(saved.setup(), saved.game()));
      }
    }
    Collections.sort(counted);
  }

  public List<Score> best() {
    return counted.subList(0, Math.min(SHOWN, counted.size()));
  }

  /** Whether a game that has been saved beats every other. */
  public boolean isBest(Setup setup, Game game) {
    return counted.size() < 2 || counted.get(1).compareTo(new Score(setup, game)) > 0;
  }
}
