package prunelab.reports.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The files that prunelab wrote in a folder, which are the only ones that it may change. They are
 * listed in the folder, by their paths within it, and every file is replaced in one step.
 */
public final class OwnFiles {
  public static final String LIST = "prunelab-files.txt";
  private static final String HEADING = "# prunelab wrote these files, and changes no others.";

  private static final Pattern LEAVES_FOLDER =
      Pattern.compile("^/|^\\w:|[\\\\\\p{Cntrl}]|(^|/)\\.\\.?(/|$)");

  private final Path directory;
  private final Set<String> names = new TreeSet<>();

  /** What goes into a file. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Reads the list, if there is one. The folder need not exist yet. */
  public OwnFiles(Path directory) throws IOException {
    this.directory = directory;
    if (isListed()) {
      List<String> lines =
          new String(Files.readAllBytes(directory.resolve(LIST)), UTF_8).lines().toList();
      if (lines.isEmpty() || !lines.get(0).equals(HEADING)) {
        throw foreign(LIST);
      }
      lines.stream().skip(1).filter(OwnFiles::staysInside).forEach(names::add);
    }
  }

  /** A list that came with somebody's folder must not reach outside it. */
  private static boolean staysInside(String name) {
    return !name.isBlank() && !LEAVES_FOLDER.matcher(name).find();
  }

  /** Whether the folder has a list. One of format 1 has none. */
  public boolean isListed() {
    return Files.exists(directory.resolve(LIST));
  }

  public Path directory() {
    return directory;
  }

  /** Whether the name is ours, or nobody's yet. */
  public synchronized boolean isFree(String name) {
    return names.contains(name)
        || !Files.exists(directory.resolve(name), LinkOption.NOFOLLOW_LINKS);
  }

  /** Refuses if somebody else has a file of one of these names. */
  public void requireFree(Collection<String> wanted) {
    for (String name : wanted) {
      if (!isFree(name)) {
        throw foreign(name);
      }
    }
  }

  /** Takes files as ours that a release without a list has written. */
  public synchronized void adopt(Collection<String> written) throws IOException {
    if (names.addAll(written) || !isListed()) {
      saveList();
    }
  }

  /** Reserves a name for a file or a folder that the caller writes by itself. */
  public synchronized Path claim(String name) throws IOException {
    requireFree(List.of(name));
    Path file = directory.resolve(name);
    Path parent = requireNonNull(file.toAbsolutePath().getParent());
    if (Files.isRegularFile(parent)) {
      throw foreign(name.substring(0, name.lastIndexOf('/') + 1));
    }
    adopt(List.of(name));
    Files.createDirectories(parent);
    return file;
  }

  public Path write(String name, String text) throws IOException {
    return write(name, out -> out.write(text.getBytes(UTF_8)));
  }

  public Path write(String name, Content content) throws IOException {
    Path file = claim(name);
    try {
      replace(file, content);
    } finally {
      releaseUnwritten(Set.of(name));
    }
    return file;
  }

  /** Writes all of the files, or none if one of their names is taken. */
  public synchronized void write(Map<String, byte[]> files) throws IOException {
    requireFree(files.keySet());
    adopt(files.keySet());
    try {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        write(file.getKey(), out -> out.write(file.getValue()));
      }
    } finally {
      releaseUnwritten(files.keySet());
    }
  }

  /**
   * A name that stayed on the list without its file would make the user's next file of that name
   * ours.
   */
  private synchronized void releaseUnwritten(Set<String> wanted) throws IOException {
    if (names.removeIf(name -> wanted.contains(name) && !Files.exists(directory.resolve(name)))) {
      saveList();
    }
  }

  /** Deletes those of our files whose names match. */
  public synchronized void remove(Predicate<String> stale) throws IOException {
    List<String> doomed = names.stream().filter(stale).toList();
    for (String name : doomed) {
      Files.deleteIfExists(directory.resolve(name));
    }
    if (names.removeAll(Set.copyOf(doomed))) {
      saveList();
    }
  }

  private void saveList() throws IOException {
    // Another process, such as a report beside a live sweep, may have listed files meanwhile.
    new OwnFiles(directory)
        .names.stream().filter(name -> Files.exists(directory.resolve(name))).forEach(names::add);
    Files.createDirectories(directory);
    String text = HEADING + "\n" + String.join("\n", names) + "\n";
    replace(directory.resolve(LIST), out -> out.write(text.getBytes(UTF_8)));
  }

  /** No reader ever sees a part of the file, and a failure leaves the old one as it was. */
  static void replace(Path file, Content content) throws IOException {
    // Files.createTempFile would hide it from other users.
    Path draft = file.resolveSibling(".prunelab-" + UUID.randomUUID() + ".tmp");
    try {
      try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
        content.writeTo(out);
      } catch (IOException failure) {
        throw failure instanceof AccessDeniedException
            ? new AccessDeniedException(file.toString())
            : new IOException("cannot write " + file + ": " + failure.getMessage(), failure);
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private BadFolderException foreign(String name) {
    return new BadFolderException(
        directory.resolve(name)
            + " is in the way, and prunelab did not write it; move it, or name another folder");
  }
}
