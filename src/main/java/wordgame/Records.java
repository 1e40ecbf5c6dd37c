package wordgame;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import terminal.Terminal;

/**
 * The folder of records. Finished games move to a folder within it, so that looking for an
 * unfinished one stays quick. That is only for speed: a file's contents say whether it is finished.
 */
final class Records {
  private static final String NAME = "towers-and-tiles";
  private static final String FINISHED = "finished";
  private static final int LARGEST_FILE = 16 << 20;

  private final Path folder;
  private final Terminal terminal;
  private final Set<Path> reported = new HashSet<>();

  Records(Path folder, Terminal terminal) {
    this.folder = folder;
    this.terminal = terminal;
  }

  /** Where records belong, if the environment says. Java's user.home would ignore $HOME. */
  static Optional<Path> locate(Map<String, String> env, String os) {
    Optional<Path> chosen = under(env.get("XDG_DATA_HOME"), NAME);
    if (chosen.isPresent()) {
      return chosen;
    }
    return os.startsWith("Windows")
        ? under(env.get("APPDATA"), NAME)
        : under(env.get("HOME"), ".local", "share", NAME);
  }

  private static Optional<Path> under(String base, String... names) {
    try {
      boolean usable = base != null && Path.of(base).isAbsolute();
      return usable ? Optional.of(Path.of(base, names)) : Optional.empty();
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  /** Names sort by time. The tag keeps apart two games that start in the same millisecond. */
  Path newFile(Setup setup, int tag) {
    return folder.resolve("game-" + setup.started() + "-" + tag + ".txt");
  }

  /** The files that have not been filed as finished, newest first. */
  List<Path> current() {
    return filesIn(folder);
  }

  List<Path> all() {
    List<Path> all = current();
    all.addAll(filesIn(folder.resolve(FINISHED)));
    return all;
  }

  /** Reads a record, or warns once of why it cannot. */
  Optional<GameRecord> read(Path file) {
    try {
      if (!Files.isRegularFile(file) && Files.exists(file) || Files.size(file) > LARGEST_FILE) {
        throw new IOException("it is not a record");
      }
      return Optional.of(GameRecord.parse(file, Files.readAllBytes(file)));
    } catch (NoSuchFileException e) {
      return Optional.empty(); // Another game has just finished, and moved it.
    } catch (IOException e) {
      skip(file, FileErrors.cause(e));
      return Optional.empty();
    }
  }

  Optional<GameRecord> readUnfinished(Path file) {
    Optional<GameRecord> record = read(file);
    return record.isPresent() && record.get().game().isOver() ? Optional.empty() : record;
  }

  void skip(Path file, String cause) {
    if (reported.add(file)) {
      terminal.warn("Warning: skipped " + file + ": " + cause + ".");
    }
  }

  void fileAsFinished(Path file) {
    try {
      Path finished = Files.createDirectories(folder.resolve(FINISHED));
      Files.move(file, finished.resolve(file.getFileName()));
    } catch (IOException e) {
      // It counts just the same where it is.
    }
  }

  private List<Path> filesIn(Path place) {
    List<Path> files = new ArrayList<>();
    if (Files.isDirectory(place)) {
      try (DirectoryStream<Path> listing = Files.newDirectoryStream(place)) {
        for (Path file : listing) {
          String name = file.getFileName().toString();
          if (name.endsWith(".txt") && !name.startsWith(".")) {
            files.add(file);
          }
        }
      } catch (IOException | DirectoryIteratorException e) {
        skip(place, "it cannot be listed");
      }
    }
    files.sort(Collections.reverseOrder());
    return files;
  }
}
