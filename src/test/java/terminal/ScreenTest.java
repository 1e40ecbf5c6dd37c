package terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScreenTest {
  @ParameterizedTest
  @CsvSource({
    "Linux, TERM, xterm, COLOUR",
    "Linux, TERM, dumb, DUMB",
    "Linux, NO_COLOR, 1, MONOCHROME",
    "Linux, NO_COLOR, '', COLOUR",
    "Windows 11, PATH, x, PLAIN",
    "Windows 11, WT_SESSION, x, COLOUR",
    "Windows 11, TERM, xterm, COLOUR"
  })
  void readsTheEnvironment(String os, String name, String value, Screen screen) {
    assertThat(Screen.of(Map.of(name, value), os)).isEqualTo(screen);
  }

  @Test
  void eachScreenDoesWhatItCan() {
    assertThat(Screen.values()).filteredOn(s -> !s.isTerminal()).containsExactly(Screen.PIPE);
    assertThat(Screen.values())
        .filteredOn(s -> !s.canPause())
        .containsExactly(Screen.PIPE, Screen.DUMB);
    assertThat(Screen.values())
        .filteredOn(Screen::canRedraw)
        .containsExactly(Screen.MONOCHROME, Screen.COLOUR);
    assertThat(Screen.COLOUR.paint("x", "31")).isEqualTo("\033[31mx\033[0m");
    assertThat(Screen.MONOCHROME.paint("x", "31")).isEqualTo("x");
  }
}
