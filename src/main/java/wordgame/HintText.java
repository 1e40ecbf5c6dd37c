package wordgame;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import wordgame.coach.Coach;
import wordgame.coach.Hint;
import wordgame.coach.Reason;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Tiles;
import wordgame.words.Lexicon;

/** Puts the coach's advice into words. */
final class HintText {
  private static final String AWKWARD_LETTERS = "QZJXV";

  private final Lexicon words;
  private final Position position;

  HintText(Lexicon words, Position position) {
    this.words = words;
    this.position = position;
  }

  String text() {
    Coach coach = new Coach(words);
    Hint hint = Hint.of(coach, position);
    if (hint.plan().isEmpty()) {
      return "Hint: draw"
          + (position.unseen().isEmpty() ? " to end the game" : "")
          + whyDraw()
          + ".\n";
    }
    Play play = hint.plan().get(0);
    StringBuilder text = new StringBuilder("Hint: " + offer(play));
    text.append(reason(Reason.of(coach, position, play), play)).append(plan(hint));
    Set<String> notes = new LinkedHashSet<>();
    for (Play planned : hint.plan()) {
      notes.add(Messages.note(planned.word()));
    }
    if (hint.familiar().isPresent()) {
      notes.add("A more familiar play: " + offer(hint.familiar().get()));
      notes.add(Messages.note(hint.familiar().get().word()));
    }
    return text + String.join("", notes);
  }

  private String whyDraw() {
    if (position.rack().isEmpty()) {
      return ", as your rack is empty";
    }
    return position.isStuck(words)
        ? ", as no word can be made"
        : ", unless you see a word: the coach has none to suggest";
  }

  private static String offer(Play play) {
    return (play.word() + " for " + Messages.points(play.points()) + Messages.blanksAs(play))
        + (play.loss() == 0 ? ".\n" : ", losing " + play.loss() + ".\n");
  }

  private String reason(Reason reason, Play choice) {
    Play rival = reason.rival();
    String would = "Playing " + rival.word() + " would ";
    return switch (reason.cause()) {
          case WASTES_A_BLANK ->
              would + "lose " + Messages.points(rival.loss()) + Messages.blanksAs(rival);
          case KEEPS_A_BLANK -> would + "miss this chance to get 10 points for a blank";
          case KEEPS_AN_AWKWARD_TILE, KEEPS_A_DUPLICATE ->
              would + "keep " + kept(rival, reason.tile()) + ", which is harder to use";
          case RISKS_FEW_VOWELS -> would + fewVowels(rival, choice);
          case RISKS_FEW_CONSONANTS ->
              would + "make the next rack likelier to be short of consonants";
          case DRAINS_THE_VOWELS -> would + "leave the rest of the game shorter of vowels";
          case DRAINS_THE_CONSONANTS -> would + "leave the rest of the game shorter of consonants";
          case SPENDS_THE_LAST_U -> would + "leave no U for the Q";
          case SPENDS_THE_LAST_I -> would + "leave no I for the Q";
          case SPENDS_A_SHORT_WORD -> would + "use up a short word that you may need later";
          case USES_FEWER_TILES -> would + "use fewer tiles";
          case LOSES_POINTS ->
              would + "lose at least " + Messages.points(reason.points()) + " by the end";
          case RISKS_A_WORSE_ENDING -> would + "make the last tiles harder to use up";
          case NO_EVERYDAY_WORD_SCORES_MORE -> "No everyday word scores more" + sheds(choice);
          case NO_EVERYDAY_WORD -> "No everyday word can be made";
          case UNSAID ->
              rival == choice
                  ? "It is the coach's best idea"
                  : "The coach prefers it to " + rival.word();
        }
        + ".\n";
  }

  /** "the V" or "I I I". Every copy is named, since the coach's own choice may keep some too. */
  private static String kept(Play play, char tile) {
    String copies = String.valueOf(tile).repeat(Tiles.count(play.left().tiles(), tile));
    return (copies.length() == 1 ? "the " : "") + Messages.spaced(copies);
  }

  private static String fewVowels(Play rival, Play choice) {
    String left = rival.left().tiles();
    String better = choice.left().tiles();
    if (Tiles.vowels(left) < Math.min(2, Tiles.vowels(better))) {
      return Tiles.vowels(left) == 0 ? "leave no vowel" : "leave only one vowel";
    }
    boolean onlyY = Tiles.vowels(left) == 0 && better.contains("Y") && !left.contains("Y");
    return onlyY
        ? "leave no vowel, not even the Y"
        : "make the next rack likelier to be short of vowels";
  }

  private static String sheds(Play play) {
    for (String letter : AWKWARD_LETTERS.split("")) {
      if (Tiles.minus(play.word(), play.blanksAs()).contains(letter)
          && !play.left().tiles().contains(letter)) {
        return ", and it uses up the " + letter;
      }
    }
    return "";
  }

  /** What is sure to follow, once the bag is empty. */
  private String plan(Hint hint) {
    List<String> order = new ArrayList<>();
    for (Play play : hint.plan()) {
      order.add(play.word());
    }
    String all = String.join(", ", order);
    boolean clears =
        String.join("", order).length() == position.rack().size() + position.unseen().length();
    if (order.size() == 1) {
      return clears ? "It clears the rack.\n" : hint.unbeatable() ? "Nothing scores more.\n" : "";
    }
    if (!position.unseen().isEmpty()) {
      String draws = "It draws the rest of the bag: " + Messages.spaced(position.unseen()) + ".\n";
      return draws + (clears ? "This order uses every tile: " : "The plan is ") + all + ".\n";
    }
    String claim = hint.unbeatable() ? "No order scores more than " : "The plan is ";
    return (clears ? "This order clears the rack: " : claim) + all + ".\n";
  }
}
