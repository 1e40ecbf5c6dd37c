package wordgame;

import static org.assertj.core.api.Assertions.assertThat;
import static wordgame.Fixtures.afterRandomMove;
import static wordgame.Fixtures.drawn;

import java.io.PrintStream;
import java.io.StringReader;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import terminal.Noise;
import terminal.Screen;
import terminal.Terminal;
import wordgame.coach.Coach;
import wordgame.rules.Bag;
import wordgame.rules.Game;
import wordgame.rules.Play;
import wordgame.rules.Position;
import wordgame.rules.Rack;
import wordgame.saves.Saver;
import wordgame.text.SessionText;
import wordgame.words.Vocabulary;

class WordGameTest {
  private static String play(Game game, Screen screen, String typed) {
    StringBuilder out = new StringBuilder();
    PrintStream err = new PrintStream(PrintStream.nullOutputStream());
    Terminal terminal = new Terminal(new StringReader(typed), out, err, screen);
    new WordGame(WordList.builtIn(), game, terminal, new Random(0), Saver.NONE, "").play();
    return out.toString();
  }

  private static String play(Game game, String typed) {
    return play(game, Screen.PIPE, typed);
  }

  /** What the game says to the last of these lines, before it shows the rack again. */
  private static String reply(Game game, String... lines) {
    String[] replies = play(game, String.join("\n", lines) + "\n").split("> \n");
    return replies[lines.length].split("\n(Letters|Final score):")[0];
  }

  @Test
  void showsAWholeGame() {
    assertThat(play(Game.start(new Bag("AEC_WZL")), "d\nw\ncake\nq\n"))
        .isEqualTo(
            """
            Make words from your tiles. The aim is every point, in the fewest words.
            So throw no tile away, and keep a blank (_) for a Q or Z, worth 10 points.
            At the end, see if you beat par: the coach's points and words on the same deal.

            Letters: none
            Score: 0   Bag: 7   Still possible: 30   Words: 0

              D  Draw 7 new letters    W  Make a word
              P  Print your words      Q  Quit                ?  Rules
              H  Hint                  T  Tiles in the bag    S  Shuffle the rack
            Your choice >\s

            Letters:  A  E  C  _  W  Z  L
            Points:   1  1  3     4 10  1
            Score: 0   Bag: 0   Still possible: 30   Words: 0

              D  Draw 7 new letters    W  Make a word
              P  Print your words      Q  Quit                ?  Rules
              H  Hint                  T  Tiles in the bag    S  Shuffle the rack
            Your choice >\s
            Your word >\s
            CAKE scores 10 points (blank as K).
            That puts 5 points out of reach: a blank scores 10 only as a Q or Z.

            Letters:  W  Z  L
            Points:   4 10  1
            Score: 10   Bag: 0   Still possible: 25   Words: 1
            No word can be made from these tiles. The bag is empty, so D ends the game.

              D  Draw 7 new letters    W  Make a word
              P  Print your words      Q  Quit                ?  Rules
              H  Hint                  T  Tiles in the bag    S  Shuffle the rack
            Your choice >\s

            Final score: 10 of a possible 30
               -5  blank played as K in CAKE  (you could have played CLAW)
              -15  never played L W Z  (there was no word)
            Why you were left with L W Z: on turn 1 you played CAKE.
            From A C E L W Z _ the coach plays CLAW, and goes on to score 28.
            Par: 28 in 2 words, which is how the coach plays this deal.
            You scored 10 in 1 word: 18 points short of par.
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "AEC_WZL | w cable | CABLE scores 9 points (blank as B).;That puts 7 points out of reach: a blank scores 10 only as a Q or Z.",
        "AECFWZL | ' WORD\tcafé ' | CAFE scores 9 points.",
        "RETAINS | w stainer | STAINER scores 7 points.;All seven tiles in one word. Well done!",
        "ICEBOX | W ice box | ICEBOX scores 17 points.",
        "AB | w a | A scores 1 point.",
        "U_I_ | w quiz | QUIZ scores 22 points (blanks as Q and Z).",
        "AEC_WZT | w cable | CABLE cannot be made: B and L are missing, with only 1 blank.",
        "AE__ | w cable | CABLE cannot be made: C, B and L are missing, with only 2 blanks.",
        "CAE | w cake | CAKE cannot be made: K is missing.",
        "BEGZWTE | w tweeze | TWEEZE cannot be made: another E is missing.",
        "BEGZWTE | w zzz | ZZZ cannot be made: 2 more Zs are missing.",
        "BEGWTE | w zzz | ZZZ cannot be made: 3 Zs are missing.",
        "IOL_O_A | w hello | HELLO cannot be made: H, E and another L are missing, with only 2 blanks.",
        "DS_IOUT | w address | ADDRESS cannot be made: A, another D, R, E and another S are missing,;with only 1 blank.",
        "IOLOSB | w banana | BANANA cannot be made: 3 As and 2 Ns are missing.",
        "AEC | w aec | AEC is not in the word list.",
        "DONT | w don't | \"DON'T\" is not in the word list: use only A to Z.",
        "AEC | w \033[A | Arrow keys and Esc do not work here: use Backspace.",
        "AEC | w elephant | \"ELEPHANT\" cannot be made: a rack holds only 7 tiles.",
        "AEC | ace | \"ace\" is not on the menu. To play a word, put W before it.",
        "HUBHIEA | w hub hie | HUBHIE is not in the word list.",
        "HENAT | a | \"a\" is not on the menu. To play a word, put W before it.",
        "AEC | q now | \"q now\" is not on the menu. To play a word, put W before it.",
        "AEC_WZLX | Draw | Threw away A E C _ W Z L.;That puts 30 points out of reach: those tiles can never score.",
        "VVVVVVVA | h | Hint: draw, as no word can be made.",
        "VV | hint | Hint: draw to end the game, as no word can be made.",
        "HEN | H | Hint: HEN for 6 points.;It uses your whole rack.",
        "HEN | t | The bag is empty."
      })
  void answersEachChoice(String tiles, String typed, String answer) {
    assertThat(reply(drawn(tiles), typed)).isEqualTo(answer.replace(';', '\n') + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "HENAT | hen | HEN scores 6 points.",
        "HENAT | a | A scores 1 point.",
        "ICEBOXA | Ice box | ICEBOX scores 17 points.",
        "HENAT | hens | HENS cannot be made: S is missing.",
        "HENAT | e | \"e\" is not on the menu.",
        "HENAT | x | \"x\" is not on the menu.",
        "HENAT | I | \"I\" is not on the menu.",
        "HENAT | w e | E is not in the word list.",
        "ORDWEAT | w ord | ORD scores 4 points.",
        "ORDWEAT | word | Command or word? Type W for the command, or W WORD to try the word.",
        "HUBHIEA | hub hie | Play one word at a time, as each one refills your rack.",
        "HUBHIEA | w hub hie | Play one word at a time, as each one refills your rack.",
        "HENAT | 12 | \"12\" is not on the menu.",
        "HELAT | tiles | The bag is empty.",
        "QUITA | quit | Command or word? Type Q for the command, or W QUIT to try the word.",
        "QUIEA | quit | Command or word? Type Q for the command, or W QUIT to try the word.",
        "RA_EE | Draw | Command or word? Type D for the command, or W DRAW to try the word.",
        "HEL_A | help | Command or word? Type ? for the command, or W HELP to try the word.",
        "TILEA | t | The bag is empty.",
        "QUITA | w quit | QUIT scores 13 points."
      })
  void takesABareWordOnATerminal(String tiles, String typed, String answer) {
    assertThat(play(drawn(tiles), Screen.DUMB, typed + "\n"))
        .contains("> " + answer + "\n\nLetters:");
  }

  @Test
  void asksAgainAfterAWrongLetterBeforeTheFirstDraw() {
    assertThat(play(Game.start(Bag.shuffled(1)), Screen.DUMB, "x\n"))
        .contains("> \"x\" is not on the menu.\n\nLetters: none")
        .doesNotContain("rack is empty");
  }

  @Test
  void takesACommandAsACommandThroughAPipe() {
    assertThat(play(drawn("QUITA"), "quit\n"))
        .containsOnlyOnce("Your choice")
        .contains("Final score: 0 ");
  }

  @Test
  void asksAgainAfterArrowKeysOnATerminal() {
    assertThat(play(drawn("TUBA"), Screen.DUMB, "w\nTBA\033[D\033[DU\ntuba\n"))
        .contains(
            "Your word > Arrow keys and Esc do not work here: use Backspace.\nYour word > TUBA scores");
  }

  @ParameterizedTest
  @ValueSource(strings = {"?", "help"})
  void givesTheRulesInOneScreenWithTheMenu(String typed) {
    String screen = play(drawn("HENBLUEX"), typed + "\n").split("> \n")[1];
    assertThat(screen)
        .contains("throws your whole rack away", "one-letter words count", "Ctrl-C", "--resume");
    assertThat(screen.lines()).hasSizeLessThanOrEqualTo(24).allMatch(line -> line.length() <= 80);
  }

  @Test
  void noRefusalOrHintIsWiderThanTheScreen() {
    List<Play> words = new Position(new Rack("_______"), "", Set.of()).plays(Vocabulary.EVERYDAY);
    for (int seed = 0; seed < 100; seed++) {
      Random random = new Random(seed);
      StringBuilder typed = new StringBuilder("h\n" + "x".repeat(seed) + "\n");
      for (int i = 0; i < 50; i++) {
        typed.append("w " + words.get(random.nextInt(words.size())).word() + "\n");
      }
      String tiles = "_".repeat(seed % 4) + Bag.shuffled(seed).next(1 + random.nextInt(20));
      assertThat(play(drawn(tiles), typed.toString()).lines())
          .as("seed %d", seed)
          .allMatch(line -> line.length() <= 80);
    }
  }

  @Test
  void fitsTheHintForALastRackWhoseOnlyWordIsWithheld() {
    assertThat(reply(drawn("FUD"), "h"))
        .isEqualTo(
            "Hint: draw to end the game, unless you see a word:\nthe coach has none to suggest.\n");
  }

  @Test
  void saysToDrawFirst() {
    Game start = Game.start(Bag.shuffled(1));
    for (String typed : List.of("w", "w cake", "s")) {
      assertThat(reply(start, typed)).isEqualTo("Your rack is empty: press D to draw first.\n");
    }
    assertThat(reply(start, "h")).isEqualTo("Hint: draw, as your rack is empty.\n");
  }

  @Test
  void refusesAWordTheSecondTime() {
    assertThat(reply(drawn("HENHEN"), "w hen", "w hen"))
        .isEqualTo("HEN has already been played.\n");
  }

  @Test
  void printsTheWordsInOrder() {
    assertThat(reply(drawn("HENBLUEAX"), "w hen", "w blue", "w a", "print"))
        .isEqualTo(
            """
            You have a total of 13 points so far.
            HEN -- 6 points
            BLUE -- 6 points
            A -- 1 point
            """);
  }

  @Test
  void printsAWholeGamesWordsOnOneScreenOfATerminal() {
    Game game = Game.start(Bag.shuffled(20261225));
    while (game.plays().size() < 26) {
      game = game.after(new Coach(Fixtures.WORDS).move(game.position()));
    }
    String screen = play(game, Screen.DUMB, "p\n").split("> ")[1];
    assertThat(screen).startsWith("You have a total of ");
    assertThat(screen.lines()).hasSizeLessThan(24).allMatch(line -> line.length() <= 80);
    for (Play play : game.plays()) {
      assertThat(screen).contains(play.word() + " -- " + play.points() + " point");
    }
  }

  @Test
  void showsTheBagByLetter() {
    assertThat(reply(drawn("VVVVVVV" + "_ZAEAKJIHGFD"), "t"))
        .isEqualTo(
            """
            In the bag:
              A:2   D:1   E:1   F:1   G:1   H:1   I:1   J:1   K:1
              Z:1   _:1
            That is 4 vowels and 7 consonants.
            """);
  }

  @Test
  void saysAtOnceWhenThereIsNoWord() {
    assertThat(play(drawn("VVVVVVVA"), ""))
        .contains(
            "Bag: 1   Still possible: 29   Words: 0\nNo word can be made from these tiles. Press D for new ones.\n");
  }

  @Test
  void saysNoNewWordWhereTheOnlyOnesHaveBeenPlayed() {
    assertThat(play(drawn("II").play("I"), "h\n"))
        .contains("\nNo new word can be made from these tiles.")
        .contains("\nHint: draw to end the game, as no new word can be made.\n");
  }

  @Test
  void shufflesIntoADifferentOrderWhereThereIsOne() {
    assertThat(racks(play(drawn("AT"), "s\ns\ns\n"))).containsExactly("AT", "TA", "AT", "TA");
    assertThat(racks(play(drawn("AA"), "s\n"))).containsExactly("AA", "AA");
    assertThat(racks(play(drawn("ABCDEFGHIJ"), "s\nd\n"))).endsWith("HIJ");
  }

  private static List<String> racks(String out) {
    return out.lines()
        .filter(line -> line.startsWith("Letters:"))
        .map(line -> line.substring("Letters:".length()).replace(" ", ""))
        .toList();
  }

  @Test
  void aRefusedWordChangesNothing() {
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed);
      Game game = Game.start(Bag.shuffled(seed)).draw();
      for (int moves = seed % 4; moves > 0; moves--) {
        game = afterRandomMove(game, random);
      }
      String word = List.of("zzzz", "muzzily", "", "x".repeat(2000)).get(seed / 10);
      assertThat(play(game, "w\n" + word + "\np\nt\nd\n"))
          .endsWith(play(game, "p\nt\nd\n").substring(SessionText.greeting(game).length()));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "w\n", "quit\n", "d\n"})
  void endsWithTheFinalScore(String typed) {
    assertThat(play(drawn("HENBLUE").play("HEN"), typed))
        .containsOnlyOnce("Your choice")
        .contains("\nFinal score: 6 of a possible 12\n");
  }

  @Test
  void usesColourOnlyToAddToTheText() {
    String typed = "w hen\nw hen\n";
    String coloured = play(drawn("HENBLUE"), Screen.COLOUR, typed);
    assertThat(coloured)
        .contains("\033[30;103m H \033[0m", "\033[38;5;28mHEN", "\033[38;5;196mHEN");
    assertThat(coloured.replaceAll("\033\\[[0-9;]*m", ""))
        .isEqualToIgnoringWhitespace(play(drawn("HENBLUE"), Screen.MONOCHROME, typed));
  }

  @Test
  void canBePlayedFromAnotherProgram() {
    StringBuilder out = new StringBuilder();
    assertThat(new WordGame(WordList.builtIn(), 42, new StringReader("d\nw tuba\n"), out).play())
        .isEqualTo(6);
    assertThat(out).contains("Letters:  Z  T  U  B  A  A  U\n");
  }

  @Test
  void survivesRandomBytes() {
    for (int seed = 0; seed < 100; seed++) {
      String typed =
          Noise.text(seed, "\n", "\nd\n", "\nw ", "w", "a", "é", "\r", "h", "s", "t", "p");
      assertThat(play(Game.start(Bag.shuffled(seed)), typed))
          .as("seed %d", seed)
          .matches(Noise.PLAIN_TEXT)
          .contains("\nFinal score: ");
    }
  }
}
