package hanoi;

import java.util.List;
import java.util.Locale;
import terminal.Terminal;

/** The {@code --explain} mode: every command only changes which step is shown. */
final class Explainer {
  private static final String PROMPT = "Enter: step  B: back  F: finish call  Q: stop";
  private static final String TIP = "\nTip: step into a smaller call, then type F to trust it.";
  private static final String REMINDER = "Press Enter alone, or type B, F or Q and then Enter.";
  private static final int OPENING = -1;

  private final List<Step> steps;
  private final Terminal terminal;
  private int index = OPENING;
  private String note = TIP;
  private boolean asking;
  private boolean stopped;

  Explainer(List<Step> steps, Terminal terminal) {
    this.steps = steps;
    this.terminal = terminal;
    asking = terminal.screen().canPause();
  }

  /** Shows steps until they run out or the viewer stops, and says whether they ran out. */
  boolean explain() {
    while (index < steps.size() && !stopped) {
      terminal.redraw(slide(index));
      terminal.println(asking ? note : "");
      obey(asking ? terminal.ask(PROMPT) : "");
    }
    if (!stopped && terminal.screen().canRedraw()) {
      terminal.redraw(slide(index - 1)); // Without the prompt, to make room for the last words.
    }
    return !stopped;
  }

  private String slide(int at) {
    return at == OPENING ? Slides.OPENING : Slides.of(steps.get(at), terminal.screen());
  }

  private void obey(String typed) {
    note = "";
    stopped = asking && terminal.inputEnded();
    switch (typed.toUpperCase(Locale.ROOT)) {
      case "" -> index++;
      case "B", "BACK" -> index = Math.max(OPENING, index - 1);
      case "F", "FINISH" -> index = endOfCall();
      case "A" -> {
        asking = false;
        index++;
      }
      case "Q", "QUIT", "STOP" -> stopped = true;
      default -> note = REMINDER;
    }
  }

  /** The last step of the current call, or the next step if there is nothing left to finish. */
  private int endOfCall() {
    int end = index + 1;
    if (index != OPENING && !steps.get(index).endsCall()) {
      while (steps.get(end).depth() > steps.get(index).depth() || !steps.get(end).endsCall()) {
        end++;
      }
    }
    return end;
  }
}
