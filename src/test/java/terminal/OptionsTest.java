package terminal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
  private static Options parse(String line) {
    Options options = new Options(List.of(line.split(" ")), List.of("--a", "--b"), List.of("--n"));
    options.allowOneOf("--a", "--b");
    options.allowOperands(1);
    return options;
  }

  @Test
  void readsFlagsValuesAndOperands() {
    Options options = parse("--n -5 7 --a");
    assertThat(options.has("--a")).isTrue();
    assertThat(options.has("--b")).isFalse();
    assertThat(options.value("--n")).isEqualTo("-5");
    assertThat(options.operand("it", 1, 9)).hasValue(7);
    assertThat(parse("--n=a=b").value("--n")).isEqualTo("a=b");
    assertThat(parse("--a").operand("it", 1, 9)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "--c, unknown option \"--c\"",
    "-A, unknown option \"-A\": did you mean --a?",
    "n 5, unexpected argument \"n\": did you mean --n?",
    "version, unexpected argument \"version\": did you mean --version?",
    "--, unknown option \"--\"",
    "--n, --n needs a value",
    "--n --a, --n needs a value",
    "--n=, --n needs a value",
    "--a=1, --a takes no value",
    "--help=1, --help takes no value",
    "--a --a, --a is given twice",
    "--b --a, --a and --b cannot be used together",
    "x y, unexpected argument \"y\""
  })
  void namesEachMistake(String line, String message) {
    assertThatThrownBy(() -> parse(line)).hasMessage(message + " (see --help)");
  }
}
