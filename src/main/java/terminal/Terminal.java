package terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The keyboard and the screen. If either fails, methods throw {@link UncheckedIOException}. */
public final class Terminal {
  private static final String CLEAR_SCREEN = "\033[2J";
  private static final String ERASE_TO_RIGHT = "\033[K";
  private static final String ERASE_BELOW = "\033[J";
  private static final String LINE_ABOVE = "\r\033[A";

  /** Saves and hides the cursor, and stops long lines from wrapping. */
  private static final String BEGIN_FRAME = "\0337\033[?25l\033[?7l";

  private static final String END_FRAME = "\033[?7h\0338\033[?25h";

  private final LineReader in;
  private final Appendable out;
  private final PrintStream err;
  private final Screen screen;
  private boolean inputEnded;
  private boolean cleared;

  /** What to print if the program is stopped. Ctrl-C leaves the cursor in the middle of a line. */
  private volatile String parting = "\n";

  /** From the start of a wait, for a line or in a pause, until the program next writes. */
  private volatile boolean waiting;

  /** Windows reports Ctrl-C as the end of input too, which must not say the parting again. */
  private volatile boolean stopped;

  public Terminal(Reader in, Appendable out, PrintStream err, Screen screen) {
    this.in = new LineReader(in);
    this.out = out;
    this.err = err;
    this.screen = screen;
  }

  /** Plain text in and out, for a game that runs inside another program. */
  public static Terminal plain(Reader in, Appendable out) {
    return new Terminal(in, out, new PrintStream(PrintStream.nullOutputStream()), Screen.PIPE);
  }

  /** The standard streams of this process. */
  public static Terminal standard(Map<String, String> env) {
    return standard(Screen.detect(env));
  }

  static Terminal standard(Screen screen) {
    // Elsewhere the locale often claims ASCII while the keyboard sends UTF-8.
    boolean windowsConsole = screen.isTerminal() && File.separatorChar == '\\';
    Reader in =
        new InputStreamReader(System.in, windowsConsole ? System.console().charset() : UTF_8);
    Appendable out = new StandardOutput(new FileOutputStream(FileDescriptor.out));
    Terminal terminal = new Terminal(in, out, System.err, screen);
    if (screen.isTerminal()) {
      try {
        Runtime.getRuntime().addShutdownHook(new Thread(terminal::part));
      } catch (IllegalStateException e) {
        // Ctrl-C has been pressed already, and there is nothing to say yet.
      }
    }
    return terminal;
  }

  /** Speaks only during a wait, or it would queue behind other output. */
  private void part() {
    stopped = true;
    if (waiting) {
      System.out.print(parting);
    }
  }

  /** Writes through {@code System.out}, to keep in order with what else a program prints there. */
  public static Terminal onSystemOut(Map<String, String> env) {
    return new Terminal(Reader.nullReader(), System.out, System.err, Screen.detect(env));
  }

  public Screen screen() {
    return screen;
  }

  public void print(String text) {
    try {
      out.append(text);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  public void println(String line) {
    print(line + "\n");
  }

  /** Replaces what is on the screen, or where that cannot be done, prints below it. */
  public void redraw(String frame) {
    if (!screen.canRedraw()) {
      print(frame);
      return;
    }
    // Clearing would flicker, so later frames overwrite, and erase only what they do not cover.
    String rowBelowFrame = "\033[" + (frame.lines().count() + 1) + "H";
    print((cleared ? "" : CLEAR_SCREEN) + rowBelowFrame + ERASE_BELOW);
    cleared = true;
    drawAbove(frame);
  }

  /**
   * Draws over the lines above the cursor, on a screen that can redraw. It works upwards, so a
   * window that is too short never scrolls: it shows the first line and the last ones. A frame
   * undoes its own settings, so the program may be stopped between any two.
   */
  public void drawAbove(String frame) {
    StringBuilder upwards = new StringBuilder();
    for (String line : frame.lines().toList()) {
      upwards.insert(0, LINE_ABOVE + line + ERASE_TO_RIGHT);
    }
    print(BEGIN_FRAME + upwards + END_FRAME);
    flush();
  }

  public void pause(long milliseconds) {
    waiting = true;
    try {
      Thread.sleep(milliseconds);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Sets what a person is told if they press Ctrl-C during a later wait. */
  public void sayIfStopped(String text) {
    parting = "\n" + text;
  }

  /** Writes one line to standard error. */
  public void warn(String line) {
    err.print(Text.printable(line) + "\n");
    err.flush();
  }

  /** {@link #warn}, for code that should print nothing else. */
  public Consumer<String> warner() {
    return new Consumer<>() {
      @Override
      public void accept(String line) {
        warn(line);
      }
    };
  }

  /**
   * Asks a question and gives the tidied answer, which is empty at the end of input. A line that
   * has to be refused is asked for again on a terminal, and in a script counts as empty.
   */
  public String ask(String question) {
    while (true) {
      print(question + " > ");
      flush();
      waiting = true;
      Optional<String> typed = in.next();
      inputEnded = typed.isEmpty();
      if (inputEnded || !screen.isTerminal()) {
        println(""); // No Enter was echoed, and what follows should start its own line.
      }
      String line = typed.orElse("");
      if (line.length() > LineReader.LONGEST_LINE) {
        println("That line is too long: the limit is " + LineReader.LONGEST_LINE + " characters.");
      } else if (line.contains("\033")) {
        println("Arrow keys and Esc do not work here: use Backspace.");
      } else {
        return Text.tidy(line).replace('\t', ' ');
      }
      if (!screen.isTerminal()) {
        return "";
      }
    }
  }

  /** Whether the last question met the end of input. */
  public boolean inputEnded() {
    return inputEnded;
  }

  public void flush() {
    waiting = false;
    try {
      if (!stopped && out instanceof Flushable buffered) {
        buffered.flush();
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** A failure of the keyboard or the screen, with the message that the user will see. */
  static UncheckedIOException failure(IOException e) {
    return new UncheckedIOException("input or output failed: " + e.getMessage(), e);
  }
}
