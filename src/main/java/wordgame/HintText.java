package wordgame;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import terminal.Text;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Tiles;

/**
 * The coach's advice, and how to put it.
 *
 * @param plays the play to make, then those to follow if the bag will be empty and they are certain
 * @param everyday the best everyday play, where the advice is an obscure word
 */
record HintText(Position position, List<Play> plays, Optional<Play> everyday) {
  private static final List<String> AWKWARD_LETTERS = List.of("Q", "V", "J", "X", "Z");

  Play play() {
    return plays.get(0);
  }

  String text() {
    String other = everyday.map(play -> "Best everyday play: " + offer(play) + ".\n").orElse("");
    return "Hint: " + offer(play()) + " (" + planOrReason() + ").\n" + other;
  }

  private static String offer(Play play) {
    return play.word() + " for " + Messages.points(play.points());
  }

  private String planOrReason() {
    String order = plays.stream().map(Play::word).collect(Collectors.joining(", "));
    int tilesUsed = plays.stream().mapToInt(play -> play.word().length()).sum();
    if (tilesUsed == position.rack().size() + position.unseen().length()) {
      return plays.size() == 1 ? "clears the rack" : "this order clears the rack: " + order;
    }
    if (position.unseen().isEmpty()) {
      return plays.size() == 1 ? "nothing scores more" : "no order scores more than " + order;
    }
    return reason(play());
  }

  /** The most telling thing that is true of a play. */
  private String reason(Play play) {
    String kept = play.left().tiles();
    List<String> awkward =
        AWKWARD_LETTERS.stream().filter(l -> play.word().contains(l) && !kept.contains(l)).toList();
    if (!play.blanksAs().isEmpty()) {
      return Messages.blanksAs(play) + (play.loss() == 0 ? ", at full value" : ", to keep going");
    }
    if (!awkward.isEmpty()) {
      return "uses up the " + Text.list(awkward);
    }
    if (play.left().blanks() > 0) {
      return "keeps " + (play.left().blanks() == 1 ? "the" : "each") + " blank for a Q or Z";
    }
    for (char letter : play.word().toCharArray()) {
      if (kept.indexOf(letter) >= 0) {
        return "sheds a spare " + letter;
      }
    }
    if (Tiles.vowels(kept) > 0) {
      return "keeps " + Messages.spaced(kept) + ", so the next rack has a vowel";
    }
    return "makes room for " + Text.count(play.refill(position.unseen()), "new tile");
  }
}
