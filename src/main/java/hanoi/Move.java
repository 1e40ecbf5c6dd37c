package hanoi;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Taking the top disk of one tower to another. */
record Move(String from, String to) {
  /** Reads AB, A B, A TO B or A-B. Whether the move is legal is for the towers to say. */
  static Optional<Move> parse(String line) {
    // Not a constant: every run loads this class, and a first Pattern slows start-up.
    Matcher move = Pattern.compile("([A-Z]) *+(?:TO|->?|,)? *+([A-Z])").matcher(line);
    return move.matches() ? Optional.of(new Move(move.group(1), move.group(2))) : Optional.empty();
  }

  String announcement() {
    return "Moving disk from " + from + " to " + to;
  }
}
