package wordgame.saves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import wordgame.rules.Bag;

class TriesTest {
  private static SavedGame saved(long started, String deal, String events) throws IOException {
    String text = "towers-and-tiles 1;started %s;deal %s;%s;".formatted(started, deal, events);
    return SavedGame.parse(Path.of("any.txt"), text.replace(';', '\n').getBytes(UTF_8));
  }

  @Test
  void givesTheSameAnswerInWhateverOrderTheFilesAreRead() throws IOException {
    SavedGame first = saved(1, "HENBLUE", "draw;word HEN;quit");
    SavedGame replay = saved(3, "HENBLUE", "draw;word HEN;hint;word BE");
    SavedGame other = saved(2, "CAKES", "draw;word CAKE");
    List<SavedGame> files = new ArrayList<>(List.of(first, replay, other));
    files.add(saved(1, "HENBLUE", "draw;word HEN"));
    files.add(saved(1, "HENBLUE", "draw;word HEN;hint"));
    files.add(saved(3, "HENBLUE", "draw;word HEN"));
    files.add(saved(1, "HENBLUE", "draw;word HEN;hint;word BE"));
    for (int seed = 0; seed < 30; seed++) {
      Collections.shuffle(files, new Random(seed));
      Tries tries = new Tries(files);
      assertThat(tries.games()).containsExactly(first, other, replay);
      assertThat(tries.unfinished()).containsExactly(replay, other);
      assertThat(tries.first(new Bag("HENBLUE"))).contains(first);
      assertThat(tries.isReplay(new Bag("HENBLUE"), 1)).isFalse();
      assertThat(tries.isReplay(new Bag("HENBLUE"), 2)).isTrue();
      assertThat(tries.isReplay(new Bag("HEN"), 2)).isFalse();
    }
  }

  @Test
  void twoDealsThatStartAtOnceAreTwoGames() throws IOException {
    List<SavedGame> files = List.of(saved(1, "HEN", "draw"), saved(1, "CAKE", "draw"));
    assertThat(new Tries(files).games()).hasSize(2);
  }
}
