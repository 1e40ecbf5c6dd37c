package wordgame;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import terminal.Text;
import wordgame.coach.Coach;
import wordgame.coach.Review;
import wordgame.coach.Review.Loss;
import wordgame.coach.Review.Turnaround;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Tiles;
import wordgame.rules.Turn;
import wordgame.words.Lexicon;

/** Puts the review of a game into words. */
final class ReviewText {
  /** For the losses and the notes on words. With the rest of the ending, they fit one screen. */
  private static final int MOST_LINES = 12;

  private static final int MOST_TILES_NAMED = 14;
  private static final int MOST_MISSED = 3;

  /** The coach takes a moment to play a deal, which a game given up this early is not worth. */
  private static final int FIRST_FEW_TURNS = 5;

  private final Game game;
  private final Lexicon words;
  private final Review review;
  private final int ceiling;
  private final Set<String> notes = new LinkedHashSet<>();

  ReviewText(Game game, Lexicon words) {
    this.game = game;
    this.words = words;
    this.review = new Review(game, words);
    this.ceiling = Tiles.ceiling(game.deal().tiles());
  }

  String score() {
    String cheer = "*** A perfect game! Every tile played, and not a point lost. ***\n";
    return ("Final score: " + game.score() + " of a possible " + ceiling + "\n")
        + (game.score() == ceiling ? cheer : "");
  }

  String rest() {
    String turnaround = turnaround();
    return losses()
        + turnaround
        + String.join("", notes)
        + coachScore()
        + bestWord()
        + missedSevens();
  }

  /** The losses in order. The largest get a line each while there is room, and the rest a sum. */
  private String losses() {
    List<Loss> losses = review.losses();
    List<Loss> largestFirst = new ArrayList<>(losses);
    Collections.sort(largestFirst);
    Map<Loss, String> described = new IdentityHashMap<>();
    for (Loss loss : largestFirst) {
      if (described.size() + notes.size() + 3 <= MOST_LINES) { // This line, a note, and the sum.
        described.put(loss, describe(loss));
      }
    }
    StringBuilder text = new StringBuilder();
    int sum = 0;
    for (Loss loss : losses) {
      text.append(described.containsKey(loss) ? line(loss.points(), described.get(loss)) : "");
      sum += described.containsKey(loss) ? 0 : loss.points();
    }
    int others = losses.size() - described.size();
    return text
        + (others == 0 ? "" : line(sum, others + (others == 1 ? " other loss" : " other losses")));
  }

  private String describe(Loss loss) {
    Position before = loss.before();
    String rack = Messages.spaced(before.rack().tiles());
    if (loss.unavoidable()) {
      String why = before.isStuck(words) ? "%s makes no word" : "every word from %s wastes a blank";
      return "nobody could avoid this: " + why.formatted(rack);
    }
    if (loss.turn() instanceof Play play) {
      int blanks = play.blanksAs().length();
      String as = blanks > 2 ? "" : " as " + Messages.listed(play.blanksAs());
      String played = blanks == 1 ? "blank played" : "blanks played";
      return played + as + " in " + play.word() + advice(loss);
    }
    if (loss.turn() instanceof Turn.Draw) {
      return "threw away " + rack + advice(loss);
    }
    String tiles = game.rack().tiles() + before.unseen();
    return "never played "
        + (tiles.length() > MOST_TILES_NAMED ? tiles.length() + " tiles" : Messages.spaced(tiles))
        + (game.bag().isEmpty() && game.isOver() ? advice(loss) : "");
  }

  private String advice(Loss loss) {
    if (loss.before().isStuck(words)) {
      return "  (there was no word)";
    }
    Play better = review.better(loss).orElse(null);
    return better == null ? "" : "  (you could have played " + suggest(better) + ")";
  }

  private String turnaround() {
    Turnaround turn = review.turnaround().orElse(null);
    if (turn == null) {
      return "";
    }
    if (turn.saved() == 0) {
      return turn.number() == 1
          ? "The stranded tiles were bad luck: the coach does no better from any turn.\n"
          : "The coach does no better from turn " + turn.number() + " or any later one.\n";
    }
    String rack = Messages.spaced(turn.before().rack().tiles());
    String did = turn.own() instanceof Play own ? "played " + own.word() + " from " : "gave up on ";
    return """
        Why tiles were stranded: on turn %s you %s%s.
        The coach plays %s there, and goes on to save %s.
        """
        .formatted(turn.number(), did, rack, suggest(turn.play()), Messages.points(turn.saved()));
  }

  private String coachScore() {
    if (game.turns().size() <= FIRST_FEW_TURNS && !game.isOutOfTiles()) {
      return "";
    }
    Game coached = Game.start(game.deal()).playedOutBy(new Coach(words)::move);
    return "The coach scores %s on this deal. It plays %s, and you played %s.\n"
        .formatted(
            coached.score(), Text.count(coached.plays().size(), "word"), game.plays().size());
  }

  private String bestWord() {
    String line = "";
    int most = 0;
    for (Play play : game.plays()) {
      if (play.points() > most) {
        most = play.points();
        line = "Your best word was " + play.word() + ", for " + Messages.points(most) + ".\n";
      }
    }
    return line;
  }

  private String missedSevens() {
    String missed = Text.list(review.missedSevens(MOST_MISSED));
    return missed.isEmpty() ? "" : "Seven-letter words that you missed: " + missed + ".\n";
  }

  /** Names a word, and sees that it is explained. */
  private String suggest(Play play) {
    String note = Messages.note(play.word());
    if (!note.isEmpty()) {
      notes.add(note);
    }
    return play.word();
  }

  private static String line(int loss, String what) {
    return Text.alignRight("-" + loss, 5) + "  " + what + "\n";
  }
}
