package wordgame.saves;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import wordgame.lists.FileErrors;
import wordgame.rules.Bag;

/**
 * The folder of saved games. Finished games move to a shelf within it. Starting a game reads the
 * shelf only to look for a chosen deal or that of an unfinished game, and replays only those.
 */
public record SaveFolder(Path path) {
  private static final String SHELF = "finished";

  /** Every file has the empty text in it. */
  private static final List<String> ANY_DEAL = List.of("");

  /** A file that could not be used, and why. */
  public record Skipped(Path file, String cause) {}

  /** What was read. */
  public record Contents(List<SavedGame> games, List<Skipped> skipped) {}

  public Contents readAll() throws IOException {
    Contents contents = new Contents(new ArrayList<>(), new ArrayList<>());
    read(path, ANY_DEAL, contents);
    read(path.resolve(SHELF), ANY_DEAL, contents);
    return contents;
  }

  /** Every try at these deals, and at those of the unfinished games. */
  public Contents readCurrent(List<Bag> wanted) throws IOException {
    Contents contents = new Contents(new ArrayList<>(), new ArrayList<>());
    read(path, ANY_DEAL, contents);
    List<String> deals = new ArrayList<>();
    for (Bag deal : wanted) {
      deals.add(deal.tiles());
    }
    for (SavedGame saved : contents.games()) {
      deals.add(saved.setup().deal().tiles());
    }
    if (!deals.isEmpty()) {
      read(path.resolve(SHELF), deals, contents);
    }
    return contents;
  }

  void shelve(Path file) {
    move(file, path.resolve(SHELF));
  }

  void takeOffShelf(Path file) {
    move(file, path);
  }

  private static void move(Path file, Path place) {
    try {
      create(place);
      Files.move(file, place.resolve(file.getFileName()));
    } catch (IOException e) {
      // It counts just the same where it is.
    }
  }

  Path fileFor(long started, int copy) {
    return path.resolve("game-" + started + "-" + copy + ".txt");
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

  private static void read(Path place, List<String> deals, Contents contents) throws IOException {
    for (Path file : filesIn(place)) {
      try {
        byte[] bytes = bytesOf(file);
        // A full disk or a kill can leave an empty file, which holds no game to warn of.
        if (bytes.length > 0 && namesAny(bytes, deals)) {
          contents.games().add(SavedGame.parse(file, bytes));
        }
      } catch (NoSuchFileException e) {
        // Another game has just finished, and moved it.
      } catch (IOException e) {
        contents.skipped().add(new Skipped(file, FileErrors.cause(e)));
      }
    }
  }

  private static byte[] bytesOf(Path file) throws IOException {
    if (Files.size(file) > SavedGame.LARGEST_FILE || !Files.isRegularFile(file)) {
      throw new IOException("it is not a saved game");
    }
    return Files.readAllBytes(file);
  }

  /** Looking for a deal in the text is far quicker than replaying the game. */
  private static boolean namesAny(byte[] bytes, List<String> deals) {
    String text = new String(bytes, ISO_8859_1);
    for (String deal : deals) {
      if (text.contains(deal)) {
        return true;
      }
    }
    return false;
  }

  /** A folder that has not been made yet is empty, but one that cannot be listed is an error. */
  private static List<Path> filesIn(Path place) throws IOException {
    List<Path> files = new ArrayList<>();
    if (Files.notExists(place) || place.endsWith(SHELF) && Files.isRegularFile(place)) {
      return files;
    }
    try (DirectoryStream<Path> listing = Files.newDirectoryStream(place)) {
      for (Path file : listing) {
        String name = file.getFileName().toString();
        if (name.endsWith(".txt") && !name.startsWith(".")) {
          files.add(file);
        }
      }
    } catch (DirectoryIteratorException e) {
      throw unreadable(place, e.getCause());
    } catch (IOException e) {
      throw unreadable(place, e);
    }
    files.sort(Collections.reverseOrder()); // Of two copies that are as long, the later is used.
    return files;
  }

  private static IOException unreadable(Path place, IOException e) {
    return new IOException(
        "cannot read the saved games in " + place + ": " + FileErrors.cause(e), e);
  }
}
