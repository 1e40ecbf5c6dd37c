package wordgame.text;

import java.util.List;
import terminal.Screen;
import terminal.Text;
import wordgame.rules.Play;
import wordgame.words.Vocabulary;

/** The text of {@code --solve}. */
public final class SolveText {
  private static final int ROWS_ON_A_SCREEN = 22;
  private static final int BEST_REPEATED = 4;

  private SolveText() {}

  /** A script gets every word, and a person those that are fit to show. The best come first. */
  public static String of(List<Play> plays, Screen screen) {
    if (!screen.isTerminal()) {
      return Text.lines(cells(plays));
    }
    List<Play> fit = plays.stream().filter(play -> Vocabulary.isFitToSuggest(play.word())).toList();
    int withheld = plays.size() - fit.size();
    String note = "Left out: " + Text.count(withheld, "word") + " that could offend.\n";
    return inColumns(cells(fit)) + (withheld == 0 ? "" : note);
  }

  private static List<String> cells(List<Play> plays) {
    return plays.stream().map(play -> play.word() + " " + play.points()).toList();
  }

  private static String inColumns(List<String> cells) {
    String columns = Text.columns(cells, ROWS_ON_A_SCREEN);
    if (columns.lines().count() <= ROWS_ON_A_SCREEN) {
      return columns;
    }
    String best = String.join(", ", cells.subList(0, BEST_REPEATED));
    return columns + cells.size() + " words. The best: " + best + ".\n";
  }
}
