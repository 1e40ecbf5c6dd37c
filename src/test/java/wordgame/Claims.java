package wordgame;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgame.Fixtures.WORDS;
import static wordgame.Fixtures.drawn;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Rack;
import wordgame.rules.Tiles;
import wordgame.words.Vocabulary;
import wordgame.words.Vocabulary.Kind;

/** Checks a sentence of a hint against its position, without asking the coach. */
final class Claims {
  private final Position position;
  private final Play choice;

  Claims(Position position, String hinted) {
    this.position = position;
    this.choice = position.rack().play(hinted);
  }

  boolean holds(String line) {
    List<String> named =
        Pattern.compile("\\b[A-Z]+\\b").matcher(line).results().map(name -> name.group()).toList();
    if (!named.stream().allMatch(Vocabulary::isFitToSuggest)) {
      return false;
    }
    if (line.startsWith("Playing ")) {
      Play rival = position.rack().play(named.get(0));
      return everyday().contains(rival)
          && everyday().stream()
              .filter(play -> Vocabulary.isFitToSuggest(play.word()))
              .allMatch(play -> play.points() <= rival.points())
          && !rival.equals(choice)
          && holdsOf(rival, line.split(" would ")[1], named.get(named.size() - 1));
    }
    return switch (line.replaceAll("(:| than| plan is| it to|,) .*|^[A-Z]+\\b|\\.$", "")) {
      case "" -> line.equals(named.get(0) + ": " + Vocabulary.meaningOf(named.get(0)));
      case " is a less common word" -> Vocabulary.kindOf(named.get(0)) == Kind.RARE;
      case " more familiar play" ->
          position.rack().canMake(named.get(1)) && Vocabulary.kindOf(named.get(1)) != Kind.RARE;
      case "No everyday word can be made" -> everyday().isEmpty();
      case "No everyday word scores more" ->
          everyday().stream().allMatch(play -> play.points() <= choice.points())
              && named.stream()
                  .allMatch(
                      tile -> position.rack().tiles().contains(tile) && kept(choice, tile) == 0);
      case "It draws the rest of the bag" ->
          position.emptiesBag(choice)
              && line.endsWith(": " + Messages.spaced(position.unseen()) + ".");
      case "It clears the rack" -> position.unseen().isEmpty() && choice.left().isEmpty();
      case "This order clears the rack" ->
          position.unseen().isEmpty() && after(named).isOutOfTiles();
      case "This order uses every tile" -> after(named).isOutOfTiles();
      case "Nothing scores more" -> choice.points() == Fixtures.bestOnLastRack(position);
      case "No order scores more" -> after(named).score() == Fixtures.bestOnLastRack(position);
      case "The" -> after(named).bag().isEmpty();
      case "The coach prefers", "It is the coach's best idea" -> !choice.word().isEmpty();
      default -> false;
    };
  }

  private boolean holdsOf(Play rival, String claim, String tile) {
    String left = rival.left().tiles();
    String number = claim.replaceAll("\\D", "");
    return switch (claim.replaceAll(" \\d.*|(,| \\(| [A-Z] [A-Z]| the [A-Z]\\b).*|\\.$", "")) {
      case "lose" -> rival.loss() == Integer.parseInt(number) && rival.loss() > choice.loss();
      case "lose at least" -> leastLoss(rival) == Integer.parseInt(number);
      case "miss this chance to get" -> choice.loss() == 0 && kept(rival, "_") > kept(choice, "_");
      case "keep" ->
          kept(rival, tile) > kept(choice, tile)
              && kept(rival, tile) == Tiles.count(claim, tile.charAt(0));
      case "leave no vowel" ->
          Tiles.vowels(left) == 0
              && (claim.contains("Y")
                  ? kept(rival, "Y") == 0 && kept(choice, "Y") > 0
                  : Tiles.vowels(choice.left().tiles()) > 0);
      case "leave only one vowel" ->
          Tiles.vowels(left) == 1 && Tiles.vowels(choice.left().tiles()) > 1;
      case "make the next rack likelier to be short of vowels" ->
          Tiles.vowels(left) < Tiles.vowels(choice.left().tiles())
              || left.length() > choice.left().size();
      case "make the next rack likelier to be short of consonants" ->
          Tiles.vowels(left) > Tiles.vowels(choice.left().tiles())
              || left.length() < choice.left().size();
      case "leave the rest of the game shorter of vowels" -> vowelShare(rival) < vowelShare(choice);
      case "leave the rest of the game shorter of consonants" ->
          vowelShare(rival) > vowelShare(choice);
      case "leave no U for", "leave no I for" ->
          remaining(rival).contains("Q") && !remaining(rival).contains(claim.split(" ")[2]);
      case "use up a short word that you may need later" -> rival.word().length() == 1;
      case "use fewer tiles" -> rival.word().length() < choice.word().length();
      case "make the last tiles harder to use up" -> !isSafe(position, rival);
      default -> false;
    };
  }

  /** Whether everyday words are sure to use up every tile at full value, starting with this one. */
  private static boolean isSafe(Position position, Play play) {
    Set<String> played = new HashSet<>(position.played());
    played.add(play.word());
    return play.loss() == 0
        && isSafeAfterDrawing(
            play.word().length(), new Position(play.left(), position.unseen(), played));
  }

  private static boolean isSafeAfterDrawing(int count, Position position) {
    String rack = position.rack().tiles();
    String unseen = position.unseen();
    if (count == 0 || unseen.isEmpty()) {
      return rack.isEmpty()
          || position.plays(Vocabulary.EVERYDAY, 0, Position.ANY).stream()
              .sorted(Comparator.comparingInt(play -> play.left().size()))
              .anyMatch(play -> Vocabulary.isFitToSuggest(play.word()) && isSafe(position, play));
    }
    return Fixtures.draws(unseen, Math.min(count, unseen.length())).stream()
        .allMatch(
            drawn ->
                isSafeAfterDrawing(
                    0,
                    new Position(
                        new Rack(rack + drawn), Tiles.minus(unseen, drawn), position.played())));
  }

  private List<Play> everyday() {
    return position.plays(Vocabulary.EVERYDAY);
  }

  private Game after(List<String> words) {
    Game game = drawn(position.rack().tiles() + position.unseen());
    for (String word : words) {
      assertThat(game.refusals(word, WORDS.contains(word) && !position.played().contains(word)))
          .isEmpty();
      game = game.play(word);
    }
    return game;
  }

  private int leastLoss(Play play) {
    Position last = position.lastRackAfter(play);
    return play.loss() + Tiles.ceiling(last.rack().tiles()) - Fixtures.bestOnLastRack(last);
  }

  private static int kept(Play play, String tile) {
    return Tiles.count(play.left().tiles(), tile.charAt(0));
  }

  private String remaining(Play play) {
    return play.left().tiles() + position.unseen();
  }

  private double vowelShare(Play play) {
    return (double) Tiles.vowels(remaining(play)) / remaining(play).length();
  }
}
