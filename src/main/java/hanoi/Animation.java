package hanoi;

import hanoi.Picture.Spot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import terminal.Terminal;

/** The {@code --watch} mode: each disk lifts, crosses and drops. */
final class Animation extends HanoiViz {
  static final int LONGEST_DELAY = 60_000;

  private static final String HOW_TO_STOP = "Press Ctrl-C to stop.";
  private static final int EASY_DELAY = 1000;
  private static final int LONGEST_SHOW = 60_000;
  private static final int SHORTEST_FRAME = 16;

  /** A disk rests for this part of each move's time, so that the eye can tell moves apart. */
  private static final int REST_DIVISOR = 4;

  private final long delay;
  private final LongConsumer pause;
  private Picture picture;

  /** All times are in milliseconds; the delay is the time for one move. */
  Animation(Terminal terminal, long delay, LongConsumer pause) {
    super(terminal);
    this.delay = delay;
    this.pause = pause;
  }

  /** Slow enough to follow, unless the whole would then take too long. */
  static int defaultDelay(int disks) {
    return Math.min(EASY_DELAY, LONGEST_SHOW / Hanoi.movesFor(disks));
  }

  @Override
  void showStart() {
    picture = new Picture(towers().disks(), towers().names(), terminal.screen());
    if (terminal.screen().canRedraw()) {
      showFrame(1, picture.spotOf(towers(), 1));
    } else {
      terminal.print(terminal.screen().canPause() ? HOW_TO_STOP + "\n" : "");
      super.showStart();
    }
    waitFor(delay);
  }

  @Override
  void showMove(Towers before, Move move) {
    if (terminal.screen().canRedraw()) {
      fly(before.top(move.from()), before);
    } else {
      terminal.println(counter());
      super.showMove(before, move);
      waitFor(delay);
    }
  }

  private void fly(int disk, Towers before) {
    List<Spot> path =
        path(picture.spotOf(before, disk), picture.spotOf(towers(), disk), picture.sky());
    long flight = delay - delay / REST_DIVISOR;
    int frames = (int) Math.max(1, Math.min(path.size(), flight / SHORTEST_FRAME));
    for (int frame = 1; frame <= frames; frame++) {
      showFrame(disk, path.get(frame * path.size() / frames - 1));
      waitFor(flight / frames);
    }
    waitFor(delay - flight / frames * frames);
  }

  /**
   * Up, across and down. A character is half as wide as it is tall, so it crosses two at a time.
   */
  private static List<Spot> path(Spot from, Spot to, int sky) {
    List<Spot> path = new ArrayList<>();
    for (int row = from.row() + 1; row <= sky; row++) {
      path.add(new Spot(from.column(), row));
    }
    int distance = to.column() - from.column();
    for (int crossed = 2; crossed < Math.abs(distance); crossed += 2) {
      path.add(new Spot(from.column() + crossed * Integer.signum(distance), sky));
    }
    for (int row = sky; row >= to.row(); row--) {
      path.add(new Spot(to.column(), row));
    }
    return path;
  }

  private void showFrame(int disk, Spot spot) {
    String drawing = picture.drawInFlight(towers(), disk, spot);
    terminal.redraw(counter() + "   " + HOW_TO_STOP + "\n\n" + drawing);
  }

  private String counter() {
    return "Move " + moves() + " of " + Hanoi.movesFor(towers().disks());
  }

  private void waitFor(long time) {
    if (terminal.screen().canPause()) {
      terminal.flush();
      pause.accept(time);
    }
  }
}
