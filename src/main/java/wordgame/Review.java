package wordgame;

import java.util.ArrayList;
import java.util.List;
import terminal.Text;
import wordgame.coach.Coach;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Tiles;
import wordgame.rules.Turn;
import wordgame.words.Lexicon;
import wordgame.words.Vocabulary;

/** Accounts for every point between a game's score and its ceiling. */
record Review(Game game, Lexicon words) {
  /** With the rest of the ending, these fit one screen. */
  private static final int MOST_LINES = 12;

  private static final int MOST_TILES_NAMED = 14;

  /** The coach takes a moment to play a deal, which a game given up this early is not worth. */
  private static final int FIRST_FEW_TURNS = 5;

  /** More than any word can score. */
  private static final int EVERYDAY_BONUS = 100;

  private record Step(Position before, Turn turn) {
    int loss() {
      return turn.loss();
    }
  }

  private List<Step> steps() {
    List<Step> steps = new ArrayList<>();
    Game before = Game.start(game.deal());
    for (Turn turn : game.turns()) {
      steps.add(new Step(before.position(), turn));
      before = before.after(turn);
    }
    return steps;
  }

  String text() {
    int ceiling = Tiles.ceiling(game.deal().tiles());
    String score = "Final score: " + game.score() + " of a possible " + ceiling + "\n";
    String cheer = "*** A perfect game! Every tile played, and not a point lost. ***\n";
    return score + (game.score() == ceiling ? cheer : losses() + neverPlayed()) + coachScore();
  }

  /** The turns that lost points, in order, with the smallest summed if there are too many. */
  private String losses() {
    List<Step> costly = new ArrayList<>();
    for (Step turn : steps()) {
      if (turn.loss() > 0) {
        costly.add(turn);
      }
    }
    List<Step> smallest = new ArrayList<>();
    if (costly.size() > MOST_LINES) {
      smallest.addAll(costly);
      smallest.sort((a, b) -> b.loss() - a.loss());
      smallest = smallest.subList(MOST_LINES - 1, smallest.size());
      costly.removeAll(smallest);
    }
    StringBuilder lines = new StringBuilder();
    for (Step turn : costly) {
      lines.append(line(turn.loss(), describe(turn)));
    }
    if (!smallest.isEmpty()) {
      int sum = smallest.stream().mapToInt(Step::loss).sum();
      lines.append(line(sum, smallest.size() + " smaller losses"));
    }
    return lines.toString();
  }

  private String describe(Step turn) {
    Position before = turn.before();
    if (!(turn.turn() instanceof Play play)) {
      return "threw away " + Messages.spaced(before.rack().tiles()) + available(before);
    }
    String blanks = play.blanksAs().length() == 1 ? "blank" : "blanks";
    String loss = blanks + " played as " + Messages.listed(play.blanksAs()) + " in " + play.word();
    // From the last rack, saving a blank can cost more than it gains. Offer only a sure gain.
    int toBeat = before.unseen().isEmpty() ? pointsFrom(turn) : 0;
    List<Play> better = new ArrayList<>();
    for (Play other : before.plays(words, 0, Position.ANY)) {
      if (other.points() > toBeat) {
        better.add(other);
      }
    }
    return loss + (better.isEmpty() ? "" : offer(better));
  }

  /** What was scored from a turn to the end. */
  private int pointsFrom(Step turn) {
    int points = game.score();
    for (String word : turn.before().played()) {
      points -= Tiles.points(word);
    }
    return points;
  }

  private String neverPlayed() {
    String tiles = game.rack().tiles() + game.position().unseen();
    String which =
        tiles.length() > MOST_TILES_NAMED ? tiles.length() + " tiles" : Messages.spaced(tiles);
    String available = game.bag().isEmpty() ? available(game.position()) : "";
    return tiles.isEmpty() ? "" : line(Tiles.ceiling(tiles), "never played " + which + available);
  }

  private String available(Position position) {
    List<Play> thrifty = position.plays(words, 0, Position.ANY);
    List<Play> plays = thrifty.isEmpty() ? position.plays(words) : thrifty;
    return plays.isEmpty() ? "  (there was no word)" : offer(plays);
  }

  /** Names the highest-scoring of these plays, keeping to everyday words if there are any. */
  private static String offer(List<Play> plays) {
    Lexicon everyday = Vocabulary.EVERYDAY;
    Play best = plays.get(0);
    int bestRank = 0;
    for (Play play : plays) {
      int rank = play.points() + (everyday.contains(play.word()) ? EVERYDAY_BONUS : 0);
      if (rank > bestRank) {
        best = play;
        bestRank = rank;
      }
    }
    return "  (you could have played " + best.word() + ")";
  }

  private String coachScore() {
    if (game.turns().size() <= FIRST_FEW_TURNS && !game.isOutOfTiles()) {
      return "";
    }
    int score = Game.start(game.deal()).playedOutBy(new Coach(words)::move).score();
    return "The coach scores " + score + " on this deal.\n";
  }

  private static String line(int loss, String what) {
    return Text.alignRight("-" + loss, 5) + "  " + what + "\n";
  }
}
