package terminal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;

/** A command line, split into options and operands. Every mistake is a {@link UsageError}. */
public final class Options {
  private static final List<String> OF_EVERY_PROGRAM = List.of("--help", "--version");

  /** A word resembles an option if this many of their first letters are the same. */
  private static final int LETTERS_COMPARED = 3;

  private final Map<String, String> given = new HashMap<>();
  private final List<String> operands = new ArrayList<>();

  /** Reads {@code --flag}, {@code --name value} and {@code --name=value}. */
  public Options(List<String> args, List<String> flags, List<String> withValue) {
    List<String> known = new ArrayList<>(OF_EVERY_PROGRAM);
    known.addAll(flags);
    known.addAll(withValue);
    for (int i = 0; i < args.size(); i++) {
      String[] parts = args.get(i).split("=", 2);
      String name = parts[0];
      if (withValue.contains(name)) {
        boolean valueFollows = i + 1 < args.size() && !args.get(i + 1).startsWith("--");
        String value = parts.length == 2 ? parts[1] : valueFollows ? args.get(++i) : "";
        require(!value.isEmpty(), name + " needs a value");
        add(name, value);
      } else if (known.contains(name)) {
        require(parts.length == 1, name + " takes no value");
        add(name, "");
      } else {
        if (Text.wholeNumber(name, Long.MIN_VALUE, Long.MAX_VALUE).isEmpty()) {
          refuseIfMeantAsOption(name, known);
        }
        operands.add(args.get(i));
      }
    }
  }

  /**
   * Reads a number, unless the text is null. {@code what} names it in the message if it is wrong.
   */
  public static OptionalLong number(String what, String text, long least, long greatest) {
    if (text == null) {
      return OptionalLong.empty();
    }
    OptionalLong number = Text.wholeNumber(text, least, greatest);
    String range =
        greatest == Long.MAX_VALUE ? " that fits 64 bits" : " from " + least + " to " + greatest;
    require(
        number.isPresent(), what + " must be a whole number" + range + ", not " + Text.quote(text));
    return number;
  }

  public boolean has(String name) {
    return given.containsKey(name);
  }

  /** An option's value, or null if it was not given. */
  public String value(String name) {
    return given.get(name);
  }

  /** Reads the one argument that is not an option, if there is one, as a {@link #number}. */
  public OptionalLong operand(String what, long least, long greatest) {
    if (operands.isEmpty()) {
      return OptionalLong.empty();
    }
    OptionalLong number = number(what, operands.get(0), least, greatest);
    allowOperands(1); // Only now, so that "many 3" is blamed on the word.
    return number;
  }

  public void allowOperands(int most) {
    if (operands.size() > most) {
      throw new UsageError("unexpected argument " + Text.quote(operands.get(most)));
    }
  }

  /** Refuses a command line that has two of these options. */
  public void allowOneOf(String... names) {
    List<String> found = new ArrayList<>(List.of(names));
    found.retainAll(given.keySet());
    require(found.size() <= 1, Text.list(found) + " cannot be used together");
  }

  private static void refuseIfMeantAsOption(String word, List<String> known) {
    boolean dashed = word.startsWith("-");
    String complaint = (dashed ? "unknown option " : "unexpected argument ") + Text.quote(word);
    for (String name : known) {
      require(!stem(name).equals(stem(word)), complaint + ": did you mean " + name + "?");
    }
    require(!dashed, complaint);
  }

  private static String stem(String word) {
    String letters = word.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "");
    return letters.substring(0, Math.min(LETTERS_COMPARED, letters.length()));
  }

  private void add(String name, String value) {
    require(given.put(name, value) == null, name + " is given twice");
  }

  private static void require(boolean condition, String complaint) {
    if (!condition) {
      throw new UsageError(complaint);
    }
  }
}
