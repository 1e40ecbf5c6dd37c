package hanoi;

import hanoi.Picture.Spot;
import java.util.ArrayList;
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
      showFrame(picture.drawInFlight(towers(), 1, picture.spotOf(towers(), 1)), true);
    } else {
      super.showStart();
    }
    waitFor(delay);
  }

  @Override
  void showMove(Towers before, Move move) {
    announce(move);
    if (terminal.screen().canRedraw()) {
      fly(before.top(move.from()), before);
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

  private void fly(int disk, Towers before) {
    List<Spot> path =
        path(picture.spotOf(before, disk), picture.spotOf(towers(), disk), picture.sky());
    long flight = delay - delay / REST_DIVISOR;
    int frames = (int) Math.max(1, Math.min(path.size(), flight / SHORTEST_FRAME));
    for (int frame = 1; frame <= frames; frame++) {
      Spot spot = path.get(frame * path.size() / frames - 1);
      showFrame(picture.drawInFlight(towers(), disk, spot), frame == 1);
      waitFor(flight / frames);
    }
    waitFor(delay - flight / frames * frames);
  }

  /** Up, across and down. Characters are tall and narrow, so it crosses two at a time. */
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

  private void waitFor(long time) {
    terminal.flush();
    if (terminal.screen().canPause()) {
      pause.accept(time);
    }
  }
}
