package wordgame.saves;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import wordgame.rules.Game;

/**
 * The games that count, best first: first tries that are over, with a word played, the full bag and
 * the built-in list.
 */
public record HighScores(List<Score> counted) {
  private static final int SHOWN = 10;

  /** Better scores sort first. Of two that are equal, the earlier one keeps its place. */
  public record Score(SavedGame saved, int points, int hints, int words)
      implements Comparable<Score> {
    @Override
    public int compareTo(Score other) {
      return Arrays.compare(rank(), other.rank());
    }

    private long[] rank() {
      return new long[] {-points, hints, words, saved.started()};
    }
  }

  public static HighScores of(Tries tries) {
    List<Score> counted = new ArrayList<>();
    for (SavedGame saved : tries.games()) {
      Game game = saved.game();
      boolean first = !tries.isReplay(game.deal(), saved.started());
      if (first && game.isOver() && !game.plays().isEmpty() && saved.setup().isRanked()) {
        counted.add(new Score(saved, game.score(), game.hints(), game.plays().size()));
      }
    }
    Collections.sort(counted);
    return new HighScores(counted);
  }

  public List<Score> best() {
    return counted.subList(0, Math.min(SHOWN, counted.size()));
  }

  /** Whether the game that started at this time heads the table. */
  public boolean isBest(long started) {
    return !counted.isEmpty() && counted.get(0).saved().started() == started;
  }

  /** Whether it comes before every other game that had no hint. */
  public boolean isBestWithoutHints(long started) {
    for (Score score : counted) {
      if (score.hints() == 0) {
        return score.saved().started() == started;
      }
    }
    return false;
  }

  /** The points of the games that were played until the bag was empty. */
  public List<Integer> playedToTheEnd() {
    return counted.stream()
        .filter(score -> score.saved().game().isPlayedToTheEnd())
        .map(Score::points)
        .toList();
  }
}
