package wordgame;

import java.util.List;
import terminal.Screen;
import terminal.Text;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Rack;
import wordgame.rules.Refusal;
import wordgame.rules.Tiles;
import wordgame.words.Vocabulary;
import wordgame.words.WordFile;

/** The text of a game in progress. Every message ends in a newline. */
final class Messages {
  static final String WELCOME =
      "Make words from your tiles. A blank, shown as _, can be any letter.\n";
  static final String MENU =
      """

        D  Draw 7 new letters    W  Make a word
        P  Print your words      Q  Quit
        H  Hint                  T  Tiles in the bag    S  Shuffle the rack
      """;
  static final String DRAW_FIRST = "Your rack is empty: press D to draw first.\n";

  private static final int KINDS_A_LINE = 9;
  private static final int KIND_WIDTH = 6;
  private static final String TILE = "30;103";
  private static final String GOOD = "1;32";
  private static final String BAD = "1;31";

  private final Screen screen;

  Messages(Screen screen) {
    this.screen = screen;
  }

  /** The rack, the score and the bag. */
  String status(Game game) {
    StringBuilder letters = new StringBuilder("Letters:");
    StringBuilder points = new StringBuilder("Points: ");
    String edge = screen == Screen.COLOUR ? " " : "";
    for (char tile : game.rack().tiles().toCharArray()) {
      String value = tile == Tiles.BLANK ? "" : ScrabblePoints.LETTER_VALUES.get(tile).toString();
      letters.append(' ').append(screen.paint(" " + tile + edge, TILE));
      points.append(Text.alignRight(value, 3)).append(edge);
    }
    String rack =
        game.rack().isEmpty()
            ? "Letters: none"
            : letters + "\n" + points.toString().stripTrailing();
    return "\n" + rack + "\nScore: " + game.score() + "   Bag: " + game.bag().size() + "\n";
  }

  String notOnMenu(String typed) {
    String complaint = Text.quote(typed) + " is not on the menu. To play a word, put W before it.";
    return typed.isEmpty() ? "" : complaint + "\n";
  }

  String drew(Rack thrown) {
    return thrown.isEmpty() ? "" : "Threw away " + spaced(thrown.tiles()) + ".\n";
  }

  String accepted(Play play) {
    return screen.paint(
            play.word() + " scores " + points(play.points()) + blanksAs(play) + ".", GOOD)
        + "\n";
  }

  String refused(String word, Refusal refusal, Rack rack) {
    String message =
        switch (refusal) {
          case NOT_LETTERS -> Text.quote(word) + " is not in the word list: use only A to Z";
          case TOO_LONG ->
              Text.quote(word) + " cannot be made: a rack holds only " + Rack.FULL_SIZE + " tiles";
          case NOT_IN_LIST -> word + " is not in the word list";
          case MISSING_LETTERS -> word + " cannot be made: " + shortage(word, rack);
          case ALREADY_PLAYED -> word + " has already been played";
        };
    return screen.paint(message + ".", BAD) + "\n";
  }

  private static String shortage(String word, Rack rack) {
    String missing = rack.missing(word);
    String shortage = listed(missing) + (missing.length() == 1 ? " is missing" : " are missing");
    if (rack.blanks() == 0) {
      return shortage;
    }
    String blanks = rack.blanks() == 1 ? "one blank" : rack.blanks() + " blanks";
    return shortage + ", and " + blanks + " cannot be " + (missing.length() == 2 ? "both" : "all");
  }

  String wordsPlayed(Game game) {
    StringBuilder text = new StringBuilder();
    text.append("You have a total of ").append(points(game.score())).append(" so far.\n");
    for (Play play : game.plays()) {
      text.append(play.word()).append(" -- ").append(points(play.points())).append('\n');
    }
    return text.toString();
  }

  String stuck(Game game) {
    String remedy =
        game.bag().isEmpty() ? "The bag is empty, so D ends the game." : "Press D for new ones.";
    return "No word can be made from these tiles. " + remedy + "\n";
  }

  /** How many of each tile the bag holds. */
  String unseen(Position position) {
    StringBuilder text = new StringBuilder();
    int kinds = 0;
    for (char tile : ScrabblePoints.LETTER_FREQUENCIES.keySet()) {
      int count = Tiles.count(position.unseen(), tile);
      if (count > 0) {
        text.append(kinds++ % KINDS_A_LINE == 0 ? "\n  " : "");
        text.append(Text.alignLeft(tile + ":" + count, KIND_WIDTH));
      }
    }
    String table = text.toString().replaceAll("(?m) +$", "");
    return kinds == 0 ? "The bag is empty.\n" : "In the bag:" + table + "\n";
  }

  /** What was made of a player's word list, so that nothing is half read in silence. */
  static String summary(WordFile file) {
    StringBuilder text = new StringBuilder(Text.count(file.words().size(), "word"));
    text.append(" can be played; ").append(file.leftOut());
    text.append(file.leftOut() == 1 ? " entry was left out." : " entries were left out.");
    for (String line : file.heading()) {
      text.append(" Skipped the heading " + Text.quote(line) + ".");
    }
    for (WordFile.Example example : file.examples()) {
      String result = example.word().isEmpty() ? "left out" : "read as " + example.word();
      text.append(" The line " + Text.quote(example.line()) + " was " + result + ".");
    }
    return text.toString();
  }

  /** " (blank as K)", or nothing. */
  static String blanksAs(Play play) {
    String blanks = play.blanksAs().length() == 1 ? "blank" : "blanks";
    return play.blanksAs().isEmpty() ? "" : " (" + blanks + " as " + listed(play.blanksAs()) + ")";
  }

  /** The line that explains a word which the game has suggested, if it needs one. */
  static String note(String word) {
    return switch (Vocabulary.kindOf(word)) {
      case EVERYDAY -> "";
      case RESCUE -> word + ": " + Vocabulary.meaningOf(word) + "\n";
      case RARE -> word + " is a rare word in English.\n";
    };
  }

  static String points(int points) {
    return Text.count(points, "point");
  }

  /** "A E _". */
  static String spaced(String tiles) {
    return String.join(" ", tiles.split(""));
  }

  /** "B, L and E". */
  static String listed(String letters) {
    return Text.list(List.of(letters.split("")));
  }
}
