package wordgame.text;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import terminal.Screen;
import terminal.Text;
import wordgame.ScrabblePoints;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Rack;
import wordgame.rules.Refusal;
import wordgame.rules.Tiles;
import wordgame.rules.Turn;
import wordgame.words.Vocabulary;

/** The text of a game in progress. */
public final class Messages {
  public static final String RULES =
      """

      Make words from a rack of seven tiles. A word must be in the list, and be new to
      this game; one-letter words count. It scores its letters, and the rack refills.
      A refused word costs nothing. The game ends on Q, or when the tiles are gone.

      The aim is every point, in the fewest words. Par is what the coach manages on
      the same deal. "Still possible" is 207 with a full bag, and falls only when:
        - you press D, which throws your whole rack away for good;
        - a blank, which scores as the letter it stands for, is less than Q or Z.
      The coach's aims, roughly in order: waste no blank; keep a vowel on the rack;
      get rid of the Q; use a word that people know; keep a second vowel; get rid of
      J K V X Z; and play a long word.

      Once you have played a word the game is saved, unless you gave --no-save. Ctrl-C
      pauses it, for --resume or --daily to go on with. Q ends it for good.
      """;
  public static final String DRAW_FIRST = "Your rack is empty: press D to draw first.\n";
  public static final String ONE_AT_A_TIME =
      "Play one word at a time, as each one refills your rack.\n";

  private static final int ROWS_ABOVE_THE_MENU = 10;
  private static final int KINDS_A_LINE = 9;
  private static final int KIND_WIDTH = 6;

  // Styles that can be read on both black and white.
  private static final String TILE = "30;103";
  private static final String GOOD = "38;5;28";
  private static final String BAD = "38;5;196";

  private final Screen screen;

  public Messages(Screen screen) {
    this.screen = screen;
  }

  /** The rack, the score and the bag. */
  public String status(Game game) {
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
    return ("\n" + rack + "\nScore: " + game.score() + "   Bag: " + game.bag().size())
        + ("   Still possible: " + game.stillPossible())
        + ("   Words: " + game.plays().size() + "\n");
  }

  public String menu() {
    return "\n  D  Draw 7 new letters    W  Make a word"
        + (screen.isTerminal() ? ", or just type it" : "")
        + "\n  P  Print your words      Q  Quit                ?  Rules"
        + "\n  H  Hint                  T  Tiles in the bag    S  Shuffle the rack\n";
  }

  public String notOnMenu(String typed) {
    String advice = screen.isTerminal() ? "" : " To play a word, put W before it.";
    String refusal = Text.quote(typed) + " is not on the menu." + advice + "\n";
    return typed.isEmpty() ? "" : Text.fit(refusal);
  }

  public String commandOrWord(String key, String name) {
    return ("Command or word? Type " + key + " for the command, or W " + name)
        + " to try the word.\n";
  }

  public String drew(Turn.Draw draw) {
    String thrown = "Threw away " + spaced(draw.thrown().tiles()) + ".\n";
    return draw.thrown().isEmpty() ? "" : thrown + lost(draw, "those tiles can never score");
  }

  public String accepted(Play play) {
    String scores = play.word() + " scores " + points(play.points()) + blanksAs(play) + ".";
    String cheer = play.isWholeRack() ? say("All seven tiles in one word. Well done!", GOOD) : "";
    return say(scores, GOOD) + cheer + lost(play, "a blank scores 10 only as a Q or Z");
  }

  private String lost(Turn turn, String cause) {
    String lost = "That puts " + points(turn.loss()) + " out of reach: " + cause + ".";
    return turn.loss() == 0 ? "" : say(lost, BAD);
  }

  private String say(String line, String style) {
    return screen.paint(line, style) + "\n";
  }

  public String refused(String word, List<Refusal> refusals, Rack rack) {
    StringBuilder lines = new StringBuilder();
    for (Refusal refusal : refusals) {
      lines.append(refusal(word, refusal, rack));
    }
    return lines.toString();
  }

  private String refusal(String word, Refusal refusal, Rack rack) {
    String message =
        switch (refusal) {
          case NOT_LETTERS -> Text.quote(word) + " is not in the word list: use only A to Z";
          case TOO_LONG ->
              Text.quote(word) + " cannot be made: a rack holds only " + Rack.FULL_SIZE + " tiles";
          case NOT_IN_LIST -> word + " is not in the word list";
          case MISSING_LETTERS -> word + " cannot be made: " + shortage(word, rack);
          case ALREADY_PLAYED -> word + " has already been played";
        };
    return say(Text.fit(message + "."), BAD);
  }

  private static String shortage(String word, Rack rack) {
    String missing = rack.missing(word);
    List<String> letters = new ArrayList<>();
    for (String letter : new LinkedHashSet<>(List.of(missing.split("")))) {
      int count = Tiles.count(missing, letter.charAt(0));
      String more = count == 1 ? "another " : "more ";
      String kind = rack.tiles().contains(letter) ? more + letter : letter;
      letters.add(count == 1 ? kind : Text.count(count, kind));
    }
    return (Text.list(letters) + (missing.length() == 1 ? " is" : " are") + " missing")
        + (rack.blanks() == 0 ? "" : ", with only " + Text.count(rack.blanks(), "blank"));
  }

  public String wordsPlayed(Game game) {
    List<String> words = new ArrayList<>();
    for (Play play : game.plays()) {
      words.add(play.word() + " -- " + points(play.points()));
    }
    return ("You have a total of " + points(game.score()) + " so far.\n")
        + (screen.isTerminal() ? Text.columns(words, ROWS_ABOVE_THE_MENU) : Text.lines(words));
  }

  public static String soFar(Game game) {
    return "Your score so far is " + inWords(game.score(), game.plays().size()) + ".\n";
  }

  public String stuck(Game game) {
    String remedy =
        game.bag().isEmpty() ? "The bag is empty, so D ends the game." : "Press D for new ones.";
    return "No " + wordFor(game.position()) + " can be made from these tiles. " + remedy + "\n";
  }

  /** How many of each tile the bag holds. */
  public String unseen(Position position) {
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
    int vowels = Tiles.vowels(position.unseen());
    int consonants =
        position.unseen().length() - vowels - Tiles.count(position.unseen(), Tiles.BLANK);
    String sum =
        "That is " + Text.count(vowels, "vowel") + " and " + Text.count(consonants, "consonant");
    return kinds == 0 ? "The bag is empty.\n" : "In the bag:" + table + "\n" + sum + ".\n";
  }

  /** " (blank as K)", or nothing. */
  static String blanksAs(Play play) {
    String blanks = play.blanksAs().length() == 1 ? "blank" : "blanks";
    return play.blanksAs().isEmpty() ? "" : " (" + blanks + " as " + listed(play.blanksAs()) + ")";
  }

  /** The lines that explain words which the game has suggested, for those that need one. */
  static List<String> notes(List<Play> suggested) {
    Set<String> notes = new LinkedHashSet<>();
    for (Play play : suggested) {
      Vocabulary.Kind kind = Vocabulary.kindOf(play.word());
      if (kind == Vocabulary.Kind.RESCUE) {
        notes.add(play.word() + ": " + Vocabulary.meaningOf(play.word()) + "\n");
      } else if (kind == Vocabulary.Kind.RARE) {
        notes.add(play.word() + " is a less common word.\n");
      }
    }
    return List.copyOf(notes);
  }

  /** What a stuck rack cannot make. */
  static String wordFor(Position position) {
    return position.makesAPlayedWord() ? "new word" : "word";
  }

  /** "207 in 26 words". */
  static String inWords(int points, int words) {
    return points + " in " + Text.count(words, "word");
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
