package terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.io.Reader;
import java.io.StringReader;
import java.util.function.Function;

/** What a run of a program left behind. */
public record Session(int status, String out, String err) {
  /** Runs a program in this JVM, through a pipe. */
  public static Session of(Function<Terminal, Program> program, String typed, String... args) {
    return of(program, Screen.PIPE, new StringReader(typed), args);
  }

  public static Session of(
      Function<Terminal, Program> program, Screen screen, Reader typed, String... args) {
    StringBuilder out = new StringBuilder();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal = new Terminal(typed, out, new PrintStream(err, true, UTF_8), screen);
    int status = program.apply(terminal).run(args);
    return new Session(status, out.toString(), err.toString(UTF_8));
  }
}
