package terminal;

import java.io.IOError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * What surrounds either game: help, the version, and turning a failure into a line and a status.
 */
public abstract class Program {
  static final String VERSION = "1.0.0";

  private static final int FAILED = 1;
  private static final int WRONG_USAGE = 2;

  protected final Terminal terminal;

  private final String name;
  private final String help;

  protected Program(String name, String help, Terminal terminal) {
    this.name = name;
    this.help = help;
    this.terminal = terminal;
  }

  /** Does what the command line asks, or throws with a message that the user can act on. */
  protected abstract void start(List<String> args) throws IOException;

  /** Runs the program and returns its exit status. */
  public final int run(String... args) {
    try {
      dispatch(List.of(args));
      terminal.flush();
      return 0;
    } catch (UsageError e) {
      terminal.warn(name + ": " + e.getMessage());
      return WRONG_USAGE;
    } catch (IOException e) {
      terminal.warn(name + ": " + e.getMessage());
      return FAILED;
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof StandardOutput.ReaderGone) {
        return 0;
      }
      terminal.warn(name + ": " + e.getMessage());
      return FAILED;
    } catch (IOError e) {
      // This comes from a data file that is read in a static initializer.
      terminal.warn(name + ": " + e.getCause().getMessage());
      return FAILED;
    } catch (OutOfMemoryError e) {
      terminal.warn(name + ": this needs more memory; raise java's -Xmx");
      return FAILED;
    }
  }

  private void dispatch(List<String> args) throws IOException {
    if (args.contains("-h") || args.contains("--help")) {
      terminal.print(help);
    } else if (args.contains("--version")) {
      terminal.println(name + " (Towers and Tiles) " + VERSION);
    } else {
      start(args);
    }
  }
}
