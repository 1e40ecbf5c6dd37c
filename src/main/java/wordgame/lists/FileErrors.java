package wordgame.lists;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;

/** Says why a file could not be used. Java's own message is often just the file's name. */
public final class FileErrors {
  /** Under LC_ALL=C, Java loses the accents of a name before the program ever sees it. */
  public static final String GARBLED = "has letters that this locale lacks; try LC_ALL=C.UTF-8";

  private FileErrors() {}

  public static boolean isGarbled(String name) {
    return name.contains("\uFFFD");
  }

  /** Blames the locale if it has garbled the name, or that of the working folder. */
  public static String notFound(String name, String otherwise) {
    return isGarbled(new File(name).getAbsolutePath()) ? "its path " + GARBLED : otherwise;
  }

  public static String cause(IOException e) {
    if (e instanceof NoSuchFileException missing) {
      return notFound(missing.getFile(), "there is no such file");
    }
    if (e instanceof FileAlreadyExistsException || e instanceof NotDirectoryException) {
      return "a file is in the way";
    }
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    return e instanceof FileSystemException named && named.getReason() != null
        ? named.getReason()
        : e.getMessage();
  }
}
