package wordgame.saves;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import wordgame.words.FileErrors;

/**
 * The folder of saved games. Finished games move to a folder within it, so that looking for an
 * unfinished one stays quick however many there are.
 */
public final class SaveFolder {
  /** A file that could not be used, and why. */
  public record Skipped(Path file, String cause) {}

  private static final String NAME = "towers-and-tiles";
  private static final String FINISHED = "finished";

  /** Null if there is no place for saved games, which then reads as an empty folder. */
  private final Path folder;

  private final String home;
  private final Set<Path> everSkipped = new HashSet<>();
  private final List<Skipped> newlySkipped = new ArrayList<>();

  private SaveFolder(Path folder, String home) {
    this.folder = folder;
    this.home = home;
  }

  /** The folder that the environment names. Java's user.home would ignore $HOME. */
  public static SaveFolder locate(Map<String, String> env, String os) {
    boolean windows = os.startsWith("Windows");
    String home = windows ? "APPDATA" : "HOME";
    Path chosen = under(env.get("XDG_DATA_HOME"), NAME);
    Path usual = under(env.get(home), windows ? "" : ".local/share", NAME);
    return new SaveFolder(chosen != null ? chosen : usual, home);
  }

  private static Path under(String base, String... names) {
    try {
      return base != null && Path.of(base).isAbsolute() ? Path.of(base, names) : null;
    } catch (InvalidPathException e) {
      return null;
    }
  }

  public boolean isNowhere() {
    return folder == null;
  }

  /** The environment variable that is used where XDG_DATA_HOME is not. */
  public String homeVariable() {
    return home;
  }

  /** Names sort by time. */
  Path fileFor(Setup setup, int copy) {
    return folder.resolve("game-" + setup.started() + "-" + copy + ".txt");
  }

  /** Makes a folder and its parents for this user alone, as the XDG specification asks. */
  static void create(Path place) throws IOException {
    if (Files.isDirectory(place)) {
      return;
    }
    if (place.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.createDirectories(
          place,
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    } else {
      Files.createDirectories(place);
    }
  }

  /** The games that can go on, the one that was started last first. */
  public List<SavedGame> unfinished() {
    List<SavedGame> unfinished = new ArrayList<>();
    for (Path file : filesIn("")) {
      SavedGame saved = read(file);
      if (saved != null && !saved.game().isOver()) {
        unfinished.add(saved);
      }
    }
    return unfinished;
  }

  List<Path> allFiles() {
    List<Path> all = filesIn("");
    all.addAll(filesIn(FINISHED));
    return all;
  }

  /** The game in a file, or null if the file has to be skipped. */
  SavedGame read(Path file) {
    try {
      if (!Files.isRegularFile(file) && Files.exists(file)
          || Files.size(file) > SavedGame.LARGEST_FILE) {
        throw new IOException("it is not a saved game");
      }
      return SavedGame.parse(file, Files.readAllBytes(file));
    } catch (NoSuchFileException e) {
      return null; // Another game has just finished, and moved it.
    } catch (IOException e) {
      skip(file, FileErrors.cause(e));
      return null;
    }
  }

  public void skip(Path file, String cause) {
    if (everSkipped.add(file)) {
      newlySkipped.add(new Skipped(file, cause));
    }
  }

  /** The files skipped since this was last asked. None comes up twice. */
  public List<Skipped> takeSkipped() {
    List<Skipped> skipped = List.copyOf(newlySkipped);
    newlySkipped.clear();
    return skipped;
  }

  /** Moves a file to where it belongs. */
  public void shelve(Path file, boolean finished) {
    try {
      Path place = finished ? folder.resolve(FINISHED) : folder;
      create(place);
      Files.move(file, place.resolve(file.getFileName()));
    } catch (IOException e) {
      // It counts just the same where it is.
    }
  }

  private List<Path> filesIn(String part) {
    List<Path> files = new ArrayList<>();
    if (!isNowhere() && Files.isDirectory(folder.resolve(part))) {
      try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder.resolve(part))) {
        for (Path file : listing) {
          String name = file.getFileName().toString();
          if (name.endsWith(".txt") && !name.startsWith(".")) {
            files.add(file);
          }
        }
      } catch (IOException | DirectoryIteratorException e) {
        skip(folder.resolve(part), "it cannot be listed");
      }
    }
    files.sort(Collections.reverseOrder());
    return files;
  }
}
