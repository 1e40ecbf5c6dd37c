package wordgame.saves;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wordgame.lists.FileErrors;

/**
 * Where the environment says that games are saved. Java's user.home would ignore $HOME.
 *
 * @param usualVariable the one that is used where XDG_DATA_HOME is not
 * @param garbled the variables that were passed over because the locale cannot spell them
 */
public record DataHome(Optional<SaveFolder> folder, String usualVariable, List<String> garbled) {
  private static final String CHOSEN = "XDG_DATA_HOME";
  private static final String NAME = "towers-and-tiles";

  public static DataHome locate(Map<String, String> env, String os) {
    boolean windows = os.startsWith("Windows");
    String usual = windows ? "APPDATA" : "HOME";
    List<String> garbled = new ArrayList<>();
    for (String variable : List.of(CHOSEN, usual)) {
      String base = env.getOrDefault(variable, "");
      try {
        Path path = Path.of(base, variable.equals("HOME") ? ".local/share" : "", NAME);
        if (Path.of(base).isAbsolute()) {
          return new DataHome(Optional.of(new SaveFolder(path)), usual, garbled);
        }
      } catch (InvalidPathException e) {
        if (FileErrors.isGarbled(base)) {
          garbled.add(variable);
        }
      }
    }
    return new DataHome(Optional.empty(), usual, garbled);
  }
}
