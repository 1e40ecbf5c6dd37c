package wordgame;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import terminal.AtATerminal;
import terminal.Jvm;
import wordgame.saves.DataHome;

/** Java cannot send Ctrl-C, but it shuts down in the same way when asked to terminate. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "A process can only be killed outright.")
class CtrlCTest {
  private static final String SAVED = "The game is saved: start with --resume to go on with it.\n";

  @TempDir Path home;

  /** The game, in a process that takes its pipes for a terminal. */
  static final class OnATerminal {
    public static void main(String[] args) {
      DataHome home = DataHome.locate(System.getenv(), "Linux");
      new Launcher(AtATerminal.standard(), new Random(), new Player(null), home).run(args);
    }
  }

  /** What is printed after the prompt that follows these lines. */
  private String stopAfter(Class<?> main, String typed, String... args) throws Exception {
    ProcessBuilder builder = Jvm.command(home, main.getName());
    builder.command().addAll(List.of(args));
    Process game = builder.start();
    try {
      game.getOutputStream().write(typed.getBytes(UTF_8));
      game.getOutputStream().flush();
      for (int prompt = 0; prompt <= typed.lines().count(); prompt++) {
        Jvm.awaitPrompt(game);
      }
      game.toHandle().destroy();
      return new String(game.getInputStream().readAllBytes(), UTF_8);
    } finally {
      game.destroyForcibly().waitFor();
    }
  }

  @Test
  void saysHowToComeBackToASavedGame() throws Exception {
    assertThat(stopAfter(OnATerminal.class, "d\ntuba\n", "--seed", "42")).isEqualTo("\n" + SAVED);
    assertThat(stopAfter(OnATerminal.class, "", "--resume")).isEqualTo("\n" + SAVED);
  }

  @Test
  void onlyEndsTheLineIfNothingIsSaved() throws Exception {
    assertThat(stopAfter(OnATerminal.class, "d\n", "--seed", "42")).isEqualTo("\n");
    assertThat(stopAfter(OnATerminal.class, "d\ntuba\n", "--seed", "42", "--no-save"))
        .isEqualTo("\n");
  }

  @Test
  void addsNothingToAPipeOrToAnOrdinaryEnd() throws Exception {
    assertThat(stopAfter(Main.class, "d\nw tuba\n", "--seed", "42")).isEmpty();
    assertThat(Jvm.run(home, "", OnATerminal.class.getName(), "--resume").out())
        .containsOnlyOnce(SAVED)
        .endsWith(" --seed 42\n");
  }
}
