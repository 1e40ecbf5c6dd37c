package hanoi;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongConsumer;
import terminal.Terminal;

/** Shows each disk lift, cross and drop, in a new picture for each move. */
class Animation extends HanoiViz {
  private static final int EASY_DELAY = 1000;
  private static final int LONGEST_SHOW = 60_000;
  private static final int SHORTEST_FRAME = 16;

  /** A disk rests for this part of each move's time, so that the eye can tell moves apart. */
  private static final int REST_DIVISOR = 4;

  private final OptionalLong chosenDelay;
  private final LongConsumer pause;
  private Picture picture;
  private long delay;

  /** All times are in milliseconds; the delay is the time for one move. */
  Animation(Terminal terminal, OptionalLong chosenDelay, LongConsumer pause) {
    super(terminal);
    this.chosenDelay = chosenDelay;
    this.pause = pause;
  }

  @Override
  void showStart() {
    int disks = towers().disks();
    picture = new Picture(disks, towers().names(), terminal.screen());
    delay = chosenDelay.orElse(Math.min(EASY_DELAY, LONGEST_SHOW / Hanoi.movesFor(disks)));
    if (terminal.screen().canRedraw()) {
      showFrame(picture.drawWithSky(towers().stacks()), true);
    } else {
      super.showStart();
    }
    waitFor(delay);
  }

  @Override
  void showMove(Towers before, Move move) {
    announce(move);
    if (terminal.screen().canRedraw()) {
      fly(picture.drawFlight(before, move));
    } else {
      terminal.println(picture.draw(towers()));
      waitFor(delay);
    }
  }

  /** Draws over the last frame, or for the first of a picture, on fresh lines. */
  void showFrame(String drawing, boolean first) {
    String frame = drawing + "\n";
    if (first) {
      terminal.print("\n".repeat((int) frame.lines().count()));
    }
    terminal.drawAbove(frame);
  }

  /** Leaves out the frames that there is no time for, but never the last. */
  private void fly(List<String> frames) {
    long flight = delay - delay / REST_DIVISOR;
    int shown = (int) Math.max(1, Math.min(frames.size(), flight / SHORTEST_FRAME));
    for (int i = 1; i <= shown; i++) {
      showFrame(frames.get(i * frames.size() / shown - 1), i == 1);
      waitFor(flight / shown);
    }
    waitFor(delay - flight / shown * shown);
  }

  private void waitFor(long time) {
    terminal.flush();
    if (terminal.screen().canPause()) {
      pause.accept(time);
    }
  }
}
