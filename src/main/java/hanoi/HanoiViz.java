package hanoi;

import java.io.Reader;
import java.util.Optional;
import java.util.OptionalLong;
import terminal.Screen;
import terminal.Terminal;

/**
 * Keeps the towers, and shows every move that is made on them. A subclass may override the public
 * methods, to count or check moves, say. They throw {@link java.io.UncheckedIOException} if writing
 * fails.
 */
public class HanoiViz {
  final Terminal terminal;

  private Towers towers;
  private Picture picture;
  private int moves;

  /** Draws in plain ASCII to {@code out}, such as {@code System.out}, and never flushes it. */
  public HanoiViz(Appendable out) {
    this(Terminal.plain(Reader.nullReader(), out));
  }

  HanoiViz(Terminal terminal) {
    this.terminal = terminal;
  }

  /**
   * Draws to {@code System.out}, and flushes it. On a terminal each move is animated, below
   * whatever has been printed so far. Anywhere else the pictures are plain, and there is no wait.
   */
  public static HanoiViz animated() {
    Terminal terminal = Terminal.onSystemOut(System.getenv());
    return new Animation(terminal, OptionalLong.empty(), terminal::pause);
  }

  /**
   * Stacks the disks on the source tower, and draws the start.
   *
   * @throws IllegalArgumentException unless there are 1 to 8 disks and three different names
   */
  public void initializeTowers(int disks, String source, String target, String helper) {
    towers = Towers.start(disks, source, target, helper);
    picture = new Picture(disks, towers.names(), Screen.PIPE);
    moves = 0;
    showStart();
  }

  /**
   * Moves the top disk of one tower to another, announces the move, and draws the towers.
   *
   * @throws IllegalArgumentException if the move is illegal, which leaves the towers unchanged. The
   *     message starts with the move's place, as in {@code Move 2, A to B: }.
   * @throws IllegalStateException if {@link #initializeTowers} has not been called
   */
  public void moveDisk(String from, String to) {
    if (towers == null) {
      throw new IllegalStateException("Call initializeTowers before moveDisk.");
    }
    Move move = new Move(from, to);
    Optional<String> objection = towers.objection(move);
    if (objection.isPresent()) {
      String place = "Move " + (moves + 1) + ", " + from + " to " + to;
      throw new IllegalArgumentException(place + ": " + objection.get());
    }
    Towers before = towers;
    towers = before.after(move);
    moves++;
    showMove(before, move);
  }

  /** Whether every disk is on the target tower. False before {@link #initializeTowers}. */
  public boolean isSolved() {
    return towers != null && towers.isSolved();
  }

  /** The number of legal moves since {@link #initializeTowers}. Zero before it. */
  public int moveCount() {
    return moves;
  }

  Towers towers() {
    return towers;
  }

  void showStart() {
    terminal.println(picture.draw(towers));
  }

  /** Shows the move that has just been made. */
  void showMove(Towers before, Move move) {
    announce(move);
    terminal.println(picture.draw(towers));
  }

  void announce(Move move) {
    terminal.println(move.announcement());
  }
}
