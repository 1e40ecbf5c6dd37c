package terminal;

/** A mistake in the command line, which the user sees as one line. */
public final class UsageError extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UsageError(String message) {
    super(message + " (see --help)");
  }
}
