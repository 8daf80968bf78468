package prunelab.reports.folder;

/** A run's folder cannot be used. The message names the file and the cause. */
public final class BadFolderException extends RuntimeException {
  public BadFolderException(String message) {
    super(message);
  }
}
