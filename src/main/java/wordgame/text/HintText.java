package wordgame.text;

import java.util.ArrayList;
import java.util.List;
import terminal.Text;
import wordgame.coach.Hint;
import wordgame.coach.Hint.Plan;
import wordgame.coach.Rival;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Tiles;

/** Puts the coach's advice into words. */
public final class HintText {
  private HintText() {}

  public static String play(Hint hint, Position position) {
    List<Play> named = hint.plan().map(Plan::plays).orElse(List.of(hint.play()));
    return Text.fit(
        ("Hint: " + offer(hint.play()))
            + shedsAndKeeps(hint.play())
            + hint.plan().map(plan -> ending(plan, position.unseen())).orElse("")
            + hint.rival().map(HintText::against).orElse("")
            + String.join("", Messages.notes(named))
            + hint.familiar().map(play -> familiar(play, hint.play())).orElse(""));
  }

  /** The advice where the coach has no word. Unless the rack is stuck, it has withheld one. */
  public static String draw(Position position, boolean stuck) {
    String advice = "Hint: draw" + (position.unseen().isEmpty() ? " to end the game" : "");
    if (position.rack().isEmpty()) {
      return advice + ", as your rack is empty.\n";
    }
    return stuck
        ? advice + ", as no " + Messages.wordFor(position) + " can be made.\n"
        : Text.fit(advice + ", unless you see a word: the coach has none to suggest.\n");
  }

  private static String offer(Play play) {
    return (play.word() + " for " + Messages.points(play.points()) + Messages.blanksAs(play))
        + (play.loss() == 0 ? ".\n" : ", losing " + play.loss() + ".\n");
  }

  private static String familiar(Play play, Play advice) {
    String kept = Hint.shedButKeptBy(play, advice);
    String cost = kept.isEmpty() ? "" : "That would keep " + named(kept) + ".\n";
    return "A more familiar play: " + offer(play) + cost;
  }

  private static String shedsAndKeeps(Play play) {
    String kept = play.left().tiles();
    String shed = Hint.shedBy(play);
    String sheds = shed.isEmpty() ? "" : "gets rid of " + named(shed) + ", and ";
    String keeps = kept.isEmpty() ? "uses your whole rack" : "keeps " + Messages.spaced(kept);
    return "It " + sheds + keeps + ".\n";
  }

  private static String ending(Plan plan, String bag) {
    StringBuilder text = new StringBuilder();
    if (!bag.isEmpty()) {
      text.append("You will draw the rest of the bag: " + Messages.spaced(bag) + ".\n");
    }
    List<String> order = plan.plays().stream().map(Play::word).toList();
    if (order.size() > 1) {
      text.append("The plan is " + String.join(", then ", order) + ".\n");
    }
    String loses = "loses " + Messages.points(plan.loss()) + " in all.\n";
    if (!plan.stranded().isEmpty()) {
      text.append("That strands " + Messages.spaced(plan.stranded()) + ", and " + loses);
    } else if (order.size() > 1) {
      text.append("That uses every tile");
      text.append(plan.loss() == 0 ? ".\n" : ", but on blanks it " + loses);
    }
    return text.toString();
  }

  private static String against(Rival rival) {
    String tiles = rival.tiles();
    String loss = Messages.points(rival.loss());
    String fact =
        switch (rival.fact()) {
          case WASTES_A_BLANK -> "would lose " + loss + Messages.blanksAs(rival.play());
          case KEEPS_AN_AWKWARD_TILE -> "would keep " + named(tiles);
          case KEEPS_FEW_VOWELS -> "would keep " + (tiles.isEmpty() ? "no" : "only one") + " vowel";
          case USES_SCARCE_VOWELS -> "uses more vowels, and the bag has " + vowelsIn(tiles);
          case ENDS_WORSE ->
              "would leave " + Messages.spaced(tiles) + ", and lose at least " + loss;
        };
    return rival.play().word() + " is longer, but " + fact + ".\n";
  }

  private static String vowelsIn(String bag) {
    int vowels = Tiles.vowels(bag);
    return vowels == 0 ? "none" : "only " + vowels + " in " + bag.length() + " tiles";
  }

  /** "the Q and the Vs". */
  private static String named(String tiles) {
    List<String> names = new ArrayList<>();
    for (String tile : List.of(tiles.split("")).stream().distinct().toList()) {
      names.add("the " + tile + (Tiles.count(tiles, tile.charAt(0)) > 1 ? "s" : ""));
    }
    return Text.list(names);
  }
}
