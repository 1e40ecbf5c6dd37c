package wordgame.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataHomeTest {
  @TempDir Path folder;

  @Test
  void findsTheFolderFromTheEnvironment() {
    String a = folder.resolve("a").toString();
    Map<String, String> homes = Map.of("HOME", a, "APPDATA", a + "2", "XDG_DATA_HOME", "");
    assertThat(located(homes, "Linux")).isEqualTo(Path.of(a, ".local/share/towers-and-tiles"));
    assertThat(located(homes, "Windows 11")).isEqualTo(Path.of(a + "2", "towers-and-tiles"));
    assertThat(located(Map.of("XDG_DATA_HOME", a, "HOME", a), "Linux"))
        .isEqualTo(Path.of(a, "towers-and-tiles"));
    assertThat(DataHome.locate(Map.of(), "Windows 11").usualVariable()).isEqualTo("APPDATA");
    assertThat(DataHome.locate(Map.of("HOME", "\0"), "Linux").folder()).isEmpty();
  }

  private static Path located(Map<String, String> env, String os) {
    return DataHome.locate(env, os).folder().orElseThrow().path();
  }
}
