package wordgame.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import terminal.Text;
import wordgame.coach.Escape;
import wordgame.coach.LookBack;
import wordgame.coach.Loss;
import wordgame.coach.Moment;
import wordgame.coach.Par;
import wordgame.coach.Review;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Tiles;

/** Puts the review of a game into words. */
public final class ReviewText {
  /** For the losses and the notes on words. With the rest of the ending, they fit one screen. */
  private static final int MOST_LINES = 11;

  private static final int MOST_TILES_NAMED = 14;

  private ReviewText() {}

  public static String score(Game game) {
    int ceiling = Tiles.ceiling(game.deal().tiles());
    String cheer = "*** A perfect game! Every tile played, and not a point lost. ***\n";
    return ("\nFinal score: " + game.score() + " of a possible " + ceiling + "\n")
        + (game.score() == ceiling ? cheer : "");
  }

  public static String of(Review review, Game game) {
    List<Loss> shown = lossesThatFit(review);
    return losses(review.losses(), shown)
        + (review.lookBack().isPresent() ? lookBack(review, game) : "")
        + String.join("", notes(shown, review.lookBack()))
        + (review.par().isPresent() ? par(review.par().get(), game) : "");
  }

  /** Drops the smallest until there is room, and those that were unavoidable last. */
  private static List<Loss> lossesThatFit(Review review) {
    List<Loss> shown = new ArrayList<>(review.losses());
    while (shown.size() + notes(shown, review.lookBack()).size() >= MOST_LINES) {
      shown.remove(
          shown.stream()
              .min(
                  Comparator.comparing((Loss loss) -> loss.kind() == Loss.Kind.UNAVOIDABLE)
                      .thenComparing(Loss::points))
              .orElseThrow());
    }
    return shown;
  }

  private static String losses(List<Loss> all, List<Loss> shown) {
    StringBuilder text = new StringBuilder();
    int rest = 0;
    for (Loss loss : all) {
      rest += loss.points();
    }
    for (Loss loss : shown) {
      text.append(line(loss.points(), describe(loss)));
      rest -= loss.points();
    }
    int others = all.size() - shown.size();
    return text
        + (others == 0 ? "" : line(rest, others + (others == 1 ? " other loss" : " other losses")));
  }

  private static String line(int loss, String what) {
    return Text.alignRight("-" + loss, 5) + "  " + what + "\n";
  }

  private static String describe(Loss loss) {
    Position before = loss.moment().position();
    String rack = Messages.spaced(before.rack().tiles());
    return switch (loss.kind()) {
      case UNAVOIDABLE ->
          "nobody could avoid this: "
              + (loss.stuck()
                  ? rack + " makes no word"
                  : "every word from " + rack + " wastes a blank");
      case WASTED_BLANK -> wasted((Play) loss.moment().turn()) + advice(loss);
      case THROWN_AWAY -> "threw away " + rack + advice(loss);
      case LEFT_OVER -> "never played " + rack + advice(loss);
      case NOT_REACHED -> "never played " + few(before.rack().tiles() + before.unseen());
    };
  }

  private static String wasted(Play play) {
    int blanks = play.blanksAs().length();
    String as = blanks > 2 ? "" : " as " + Messages.listed(play.blanksAs());
    return (blanks == 1 ? "blank" : "blanks") + " played" + as + " in " + play.word();
  }

  private static String few(String tiles) {
    return tiles.length() > MOST_TILES_NAMED ? tiles.length() + " tiles" : Messages.spaced(tiles);
  }

  private static String advice(Loss loss) {
    if (loss.stuck()) {
      return "  (there was no " + Messages.wordFor(loss.moment().position()) + ")";
    }
    return loss.better().map(play -> "  (you could have played " + play.word() + ")").orElse("");
  }

  /** Luck gets the blame only where the line on par bears that out. */
  private static String lookBack(Review review, Game game) {
    LookBack lookBack = review.lookBack().orElseThrow();
    Moment stranding = lookBack.stranding().moment();
    if (lookBack.escape().isEmpty()) {
      boolean unlucky = review.par().filter(par -> par.points() <= game.score()).isPresent();
      String luck = " was bad luck: the coach does no better on this deal.\n";
      return unlucky ? "Stranding " + rackAt(stranding) + luck : "";
    }
    Escape escape = lookBack.escape().get();
    Moment then = escape.moment();
    return """
        Why you were left with %s: on turn %s you %s.
        From %s the coach plays %s, and goes on to score %s.
        """
        .formatted(
            rackAt(stranding),
            then.number(),
            then.turn() instanceof Play own ? "played " + own.word() : "drew",
            rackAt(then),
            escape.play().word(),
            escape.score());
  }

  private static String rackAt(Moment moment) {
    return Messages.spaced(moment.position().rack().tiles());
  }

  /** What has to be explained of the words that the review suggests. */
  private static List<String> notes(List<Loss> losses, Optional<LookBack> lookBack) {
    List<Play> suggested = new ArrayList<>();
    for (Loss loss : losses) {
      if (loss.better().isPresent()) {
        suggested.add(loss.better().get());
      }
    }
    if (lookBack.isPresent() && lookBack.get().escape().isPresent()) {
      suggested.add(lookBack.get().escape().get().play());
    }
    return Messages.notes(suggested);
  }

  private static String par(Par par, Game game) {
    return ("Par: " + Messages.inWords(par.points(), par.words()))
        + (", which is how the coach plays this deal.\n" + verdict(par, game) + "\n");
  }

  /** Points come first, and then fewer words. */
  private static String verdict(Par par, Game game) {
    String own = Messages.inWords(game.score(), game.plays().size());
    int pointsShort = par.points() - game.score();
    int wordsOver = game.plays().size() - par.words();
    if (pointsShort > 0) {
      return "You scored " + own + ": " + Messages.points(pointsShort) + " short of par.";
    }
    if (pointsShort == 0 && wordsOver > 0) {
      return "You scored " + own + ": " + Text.count(wordsOver, "word") + " over par.";
    }
    String help = game.hints() == 0 ? "!" : ", using " + Text.count(game.hints(), "hint") + ".";
    boolean level = pointsShort == 0 && wordsOver == 0;
    return (level ? "You equalled par" : "You beat par, with " + own) + help;
  }
}
