package wordgame.text;

import java.util.List;
import terminal.Screen;
import terminal.Text;
import wordgame.rules.Play;

/** The text of {@code --solve}. */
public final class SolveText {
  private static final int ROWS_ON_A_SCREEN = 22;
  private static final int BEST_REPEATED = 4;

  private SolveText() {}

  /** One word a line for a script, and columns for a person. The plays come best first. */
  public static String of(List<Play> plays, Screen screen) {
    List<String> cells = plays.stream().map(play -> play.word() + " " + play.points()).toList();
    if (!screen.isTerminal()) {
      return Text.lines(cells);
    }
    String columns = Text.columns(cells, ROWS_ON_A_SCREEN);
    if (columns.lines().count() <= ROWS_ON_A_SCREEN) {
      return columns;
    }
    String best = String.join(", ", cells.subList(0, BEST_REPEATED));
    return columns + cells.size() + " words. The best: " + best + ".\n";
  }
}
