package terminal;

import java.io.Console;
import java.util.Map;

/** What the output goes to, from the least able to the most. */
public enum Screen {
  PIPE,
  DUMB,
  /** The classic Windows console, which would show escape codes raw. */
  PLAIN,
  MONOCHROME,
  COLOUR;

  static Screen detect(Map<String, String> env) {
    return isTerminal(System.console()) ? of(env, System.getProperty("os.name")) : PIPE;
  }

  /** What kind of terminal the environment describes. */
  static Screen of(Map<String, String> env, String os) {
    if ("dumb".equals(env.get("TERM"))) {
      return DUMB;
    }
    if (os.startsWith("Windows") && !env.containsKey("WT_SESSION") && !env.containsKey("TERM")) {
      return PLAIN;
    }
    return env.getOrDefault("NO_COLOR", "").isEmpty() ? COLOUR : MONOCHROME;
  }

  private static boolean isTerminal(Console console) {
    if (console == null) {
      return false;
    }
    try {
      return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException e) {
      return true; // The method came in JDK 22. Until then, only a terminal had a console.
    }
  }

  public boolean isTerminal() {
    return this != PIPE;
  }

  /** Whether a show may wait for a clock or a key. */
  public boolean canPause() {
    return compareTo(PLAIN) >= 0;
  }

  public boolean canRedraw() {
    return compareTo(MONOCHROME) >= 0;
  }

  /** The text in a style given as ANSI codes, such as "1;31", where colour is on. */
  public String paint(String text, String style) {
    return this == COLOUR ? "\033[" + style + "m" + text + "\033[0m" : text;
  }
}
