package terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
  @Test
  void fillsOneColumnAfterAnother() {
    assertThat(Text.columns(List.of("a", "bbb", "c", "d", "e"), 2))
        .isEqualTo("a    c    e\nbbb  d\n");
    String wide = "x".repeat(39);
    assertThat(Text.columns(List.of(wide, "b", wide), 1)).isEqualTo(wide + "  " + wide + "\nb\n");
    assertThat(Text.columns(List.of(), 2)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 7, 90, -12, Long.MAX_VALUE, Long.MIN_VALUE})
  void readsWholeNumbers(long number) {
    assertThat(Text.wholeNumber("" + number, number, number)).hasValue(number);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "-",
        "+3",
        "1e3",
        "1/",
        "٣",
        "9223372036854775808",
        "-9223372036854775809",
        "18446744073709551619"
      })
  void refusesOtherNumbers(String text) {
    assertThat(Text.wholeNumber(text, Long.MIN_VALUE, Long.MAX_VALUE)).isEmpty();
  }

  @Test
  void tidiesWhiteSpaceOfEveryKind() {
    assertThat(Text.tidy("\uFEFF\u00A0 ice\u2003b\u200Box\t1\t ")).isEqualTo("ice box\t1");
  }

  @Test
  void quotesShortlyAndSafely() {
    assertThat(Text.quote("\033[A\u009B~")).isEqualTo("\"?[A?~\"");
    assertThat(Text.quote("x".repeat(500))).isEqualTo('"' + "x".repeat(24) + "...\"");
  }

  @Test
  void breaksOnlyALineThatIsTooWide() {
    String full = "a, " + "b".repeat(73) + ", c.\n";
    assertThat(Text.fit(full + full)).isEqualTo(full + full);
    assertThat(Text.fit(full + "a" + full)).isEqualTo(full + "aa, " + "b".repeat(73) + ",\nc.\n");
  }

  @Test
  void wordsCountsAndLists() {
    assertThat(Text.count(1, "move")).isEqualTo("1 move");
    assertThat(Text.count(0, "move")).isEqualTo("0 moves");
    assertThat(Text.list(List.of("B"))).isEqualTo("B");
    assertThat(Text.list(List.of("B", "L", "E"))).isEqualTo("B, L and E");
  }
}
