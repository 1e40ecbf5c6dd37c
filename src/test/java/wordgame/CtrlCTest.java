package wordgame;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.FilterInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import terminal.AtATerminal;
import terminal.Jvm;
import terminal.Terminal;
import wordgame.saves.DataHome;

/** Java cannot send Ctrl-C, but it shuts down in the same way when asked to terminate. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "A process can only be killed outright.")
class CtrlCTest {
  private static final String SAVED = "The game is saved: start with --resume to go on with it.\n";

  @TempDir Path home;

  private Process game;

  /** The game, in a process that takes its pipes for a terminal. */
  static final class OnATerminal {
    public static void main(String[] args) {
      // A prompt shows just before the wait begins, so this tells the test of the wait itself.
      System.setIn(
          new FilterInputStream(System.in) {
            @Override
            public int read(byte[] bytes, int from, int length) throws IOException {
              System.err.print(available() == 0 ? "." : "");
              return super.read(bytes, from, length);
            }
          });
      DataHome home = DataHome.locate(System.getenv(), "Linux");
      new Launcher(AtATerminal.standard(), new Random(), new Player(null), home).run(args);
    }
  }

  /** The same, in a JVM so slow to stop that the game gets to its end. */
  static final class SlowToStop {
    public static void main(String[] args) {
      CompletableFuture<Void> ended = new CompletableFuture<>();
      Runtime.getRuntime().addShutdownHook(new Thread(ended::join));
      OnATerminal.main(args);
      ended.complete(null);
    }
  }

  /** Starts the game when the JVM is already stopping. */
  static final class StoppedAtOnce {
    public static void main(String[] args) {
      Runtime.getRuntime().addShutdownHook(new Thread(() -> OnATerminal.main(args)));
    }
  }

  /** Stops the JVM once another thread is in a pause. */
  static final class StoppedInAPause {
    public static void main(String[] args) {
      Terminal terminal = AtATerminal.standard();
      Thread show = new Thread(() -> terminal.pause(Long.MAX_VALUE));
      show.start();
      while (show.getState() != Thread.State.TIMED_WAITING) {
        Thread.onSpinWait();
      }
      System.exit(0);
    }
  }

  @AfterEach
  void endTheGame() throws InterruptedException {
    if (game != null) {
      game.destroyForcibly().waitFor();
    }
  }

  private void start(Class<?> main, String... args) throws IOException {
    ProcessBuilder builder = Jvm.command(home, main.getName());
    builder.command().addAll(List.of(args));
    game = builder.start();
  }

  /** Reads as far as the prompt that follows these lines. */
  private void type(String typed) throws IOException {
    game.getOutputStream().write(typed.getBytes(UTF_8));
    game.getOutputStream().flush();
    for (int prompt = 0; prompt <= typed.lines().count(); prompt++) {
      Jvm.awaitPrompt(game);
    }
  }

  private void stopWhenWaiting() throws IOException {
    assertThat(game.getErrorStream().read()).isEqualTo('.');
    game.toHandle().destroy();
  }

  private String rest() throws IOException {
    return new String(game.getInputStream().readAllBytes(), UTF_8);
  }

  /** What is printed after the prompt that follows these lines. */
  private String stopAfter(String typed, String... args) throws IOException {
    start(OnATerminal.class, args);
    type(typed);
    stopWhenWaiting();
    return rest();
  }

  @Test
  void saysHowToComeBackToASavedGame() throws IOException {
    assertThat(stopAfter("d\ntuba\n", "--seed", "42")).isEqualTo("\n" + SAVED);
    assertThat(stopAfter("", "--resume")).isEqualTo("\n" + SAVED);
  }

  @Test
  void onlyEndsTheLineIfNothingIsSaved() throws Exception {
    assertThat(stopAfter("d\n", "--seed", "42")).isEqualTo("\n");
    assertThat(stopAfter("d\ntuba\n", "--seed", "42", "--no-save")).isEqualTo("\n");
    assertThat(Jvm.run(home, "", StoppedInAPause.class.getName()).out()).isEqualTo("\n");
  }

  @Test
  void addsNothingToAPipeOrToAnOrdinaryEnd() throws Exception {
    start(Main.class, "--seed", "42");
    type("d\nw tuba\n");
    game.toHandle().destroy();
    assertThat(rest()).isEmpty();
    assertThat(Jvm.run(home, "", OnATerminal.class.getName(), "--resume").out())
        .containsOnlyOnce(SAVED)
        .endsWith(" --seed 42\n");
  }

  @Test
  void doesNotWaitForATerminalThatIsNotReading() throws Exception {
    start(OnATerminal.class, "--solve", "_______");
    assertThat(game.getInputStream().read()).isPositive();
    game.toHandle().destroy();
    assertThat(game.waitFor(1, TimeUnit.MINUTES)).as("it has ended").isTrue();
  }

  @Test
  void speaksOnceIfInputEndsAsWell() throws IOException {
    start(SlowToStop.class, "--seed", "42");
    type("d\ntuba\n");
    stopWhenWaiting();
    assertThat(game.getInputStream().read()).isEqualTo('\n');
    game.getOutputStream().close();
    assertThat(rest()).isEqualTo(SAVED);
  }

  @Test
  void givesNoStackTraceAtTheVeryStart() throws Exception {
    assertThat(Jvm.run(home, "", StoppedAtOnce.class.getName(), "--version").err()).isEmpty();
  }
}
