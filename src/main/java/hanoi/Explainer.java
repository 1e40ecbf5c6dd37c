package hanoi;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import terminal.Terminal;

/** The {@code --explain} mode: every command only changes which slide is shown. */
final class Explainer {
  private static final String PROMPT = "Enter: step  B: back  F: finish call  Q: stop";
  private static final String REMINDER = "Press Enter alone, or type B, F or Q and then Enter.";

  private final List<Step> steps;
  private final List<Slide> opening;
  private final Terminal terminal;
  private final Deque<Integer> earlier = new ArrayDeque<>();

  /** The step that is shown. The opening slides come before step 0. */
  private int index;

  private boolean reminding;
  private boolean stopped;

  Explainer(List<Step> steps, Terminal terminal) {
    this.steps = steps;
    this.terminal = terminal;
    opening = Slides.opening(steps.get(0), terminal.screen());
    index = -opening.size();
  }

  /** Shows slides until they run out or the viewer stops, and says whether they ran out. */
  boolean explain() {
    while (index < steps.size() && !stopped) {
      Slide slide = slide(index);
      terminal.redraw(slide.scene() + (reminding ? REMINDER : slide.caption()) + "\n");
      if (terminal.screen().canPause()) {
        obey(terminal.ask(PROMPT));
      } else {
        index++;
      }
      if (!terminal.screen().canRedraw()) {
        terminal.println("");
      }
    }
    if (!stopped && terminal.screen().canRedraw()) {
      terminal.redraw(slide(index - 1).scene()); // Makes room for the last words.
    }
    return !stopped;
  }

  private Slide slide(int at) {
    return at < 0 ? opening.get(opening.size() + at) : Slides.of(steps.get(at), terminal.screen());
  }

  private void obey(String typed) {
    reminding = false;
    stopped = terminal.inputEnded();
    switch (typed.toUpperCase(Locale.ROOT)) {
      case "" -> goTo(index + 1);
      case "F", "FINISH" -> goTo(endOfCall());
      case "B", "BACK" -> index = earlier.isEmpty() ? index : earlier.pop();
      case "Q", "QUIT", "STOP" -> stopped = true;
      default -> reminding = true;
    }
  }

  private void goTo(int next) {
    earlier.push(index);
    index = next;
  }

  /** The last step of the running call, or the next slide if there is nothing left to finish. */
  private int endOfCall() {
    int end = index + 1;
    if (index >= 0 && !steps.get(index).endsCall()) {
      while (steps.get(end).depth() > steps.get(index).depth() || !steps.get(end).endsCall()) {
        end++;
      }
    }
    return end;
  }
}
