package hanoi;

import java.util.OptionalLong;
import java.util.function.LongConsumer;
import terminal.Terminal;

/** The {@code --watch} mode: an animation that has the screen to itself, and counts the moves. */
final class WatchMode extends Animation {
  static final int LONGEST_DELAY = 60_000;

  private static final String HOW_TO_STOP = "Press Ctrl-C to stop.";

  WatchMode(Terminal terminal, OptionalLong delay, LongConsumer pause) {
    super(terminal, delay, pause);
  }

  @Override
  void announce(Move move) {
    if (!terminal.screen().canRedraw()) {
      terminal.println(heading());
      super.announce(move);
    }
  }

  @Override
  void showFrame(String drawing, boolean first) {
    terminal.redraw(heading() + "\n\n" + drawing);
  }

  private String heading() {
    String counter = "Move " + moveCount() + " of " + Hanoi.movesFor(towers().disks());
    return terminal.screen().canPause() && !isSolved() ? counter + "   " + HOW_TO_STOP : counter;
  }
}
