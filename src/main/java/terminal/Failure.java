package terminal;

/** A reason to stop, which the user sees as one line. */
public final class Failure extends RuntimeException {
  static final int FAILED = 1;
  static final int WRONG_USAGE = 2;

  private static final long serialVersionUID = 1;

  private final int status;

  private Failure(String message, int status) {
    super(message);
    this.status = status;
  }

  /** The command was right, but cannot be carried out. */
  public static Failure of(String message) {
    return new Failure(message, FAILED);
  }

  /** The command line is wrong. */
  public static Failure usage(String message) {
    return new Failure(message + " (see --help)", WRONG_USAGE);
  }

  int status() {
    return status;
  }
}
