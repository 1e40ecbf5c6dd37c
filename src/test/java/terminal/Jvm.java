package terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Starts a game as a real process, in a scratch folder that is also its home. Benchmarks use it
 * too, so it needs no library.
 */
public final class Jvm {
  public static final String CLASS_PATH =
      Path.of("target", "classes").toAbsolutePath()
          + File.pathSeparator
          + Path.of("target", "test-classes").toAbsolutePath();

  private Jvm() {}

  /** The arguments are those of {@code java}: options, then the main class, then its own. */
  public static ProcessBuilder command(Path home, String... args) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(option -> option.contains("jacoco"))
        .forEach(command::add);
    command.addAll(List.of("-cp", CLASS_PATH));
    command.addAll(List.of(args));
    ProcessBuilder builder = new ProcessBuilder(command).directory(home.toFile());
    builder.environment().keySet().removeIf(name -> name.matches(".*JAVA.*OPTIONS"));
    for (String name : List.of("HOME", "XDG_DATA_HOME", "APPDATA")) {
      builder.environment().put(name, home.toString());
    }
    return builder;
  }

  public static Session run(Path home, String typed, String... args)
      throws IOException, InterruptedException {
    return run(command(home, args), typed);
  }

  public static Session run(ProcessBuilder command, String typed)
      throws IOException, InterruptedException {
    Process process = command.start();
    try (OutputStream keys = process.getOutputStream()) {
      keys.write(typed.getBytes(UTF_8));
    }
    return finish(process, textOf(process.getInputStream()));
  }

  /** Reads up to the next prompt, which shows that it was flushed. */
  public static String awaitPrompt(Process process) throws IOException {
    StringBuilder seen = new StringBuilder();
    while (!seen.toString().endsWith("> ")) {
      int c = process.getInputStream().read();
      if (c < 0) {
        throw new AssertionError("No prompt in: " + seen);
      }
      seen.append((char) c);
    }
    return seen.toString();
  }

  /** Not readAllBytes, which asks a pipe for its length, and fails under Wine. */
  private static String textOf(InputStream in) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    in.transferTo(bytes);
    return bytes.toString(UTF_8);
  }

  static Session finish(Process process, String out) throws IOException, InterruptedException {
    try {
      if (!process.waitFor(1, TimeUnit.MINUTES)) {
        throw new AssertionError("The process did not end.");
      }
      String err = textOf(process.getErrorStream());
      return new Session(process.exitValue(), out, err);
    } finally {
      process.destroyForcibly();
    }
  }
}
