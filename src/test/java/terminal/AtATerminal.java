package terminal;

/** Lets a test in another package use this process's own streams as if they were a terminal. */
public final class AtATerminal {
  private AtATerminal() {}

  public static Terminal standard() {
    return Terminal.standard(Screen.DUMB);
  }
}
