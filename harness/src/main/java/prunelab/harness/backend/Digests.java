package prunelab.harness.backend;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.apache.commons.codec.digest.DigestUtils;

/** Short fingerprints of code. */
public final class Digests {
  /** Enough hexadecimal digits that no change goes unseen by chance. */
  private static final int LENGTH = 16;

  private Digests() {}

  public static String of(String text) {
    return DigestUtils.sha256Hex(text).substring(0, LENGTH);
  }

  public static String ofFile(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return DigestUtils.sha256Hex(in).substring(0, LENGTH);
    }
  }

  /** Of the files in a jar or a folder, and not of their dates, which change with every build. */
  public static String ofClasses(Path jarOrFolder) throws IOException {
    if (Files.isDirectory(jarOrFolder)) {
      return ofTree(jarOrFolder, Integer.MAX_VALUE, file -> true);
    }
    try (FileSystem jar = FileSystems.newFileSystem(jarOrFolder)) {
      return ofTree(jar.getPath("/"), Integer.MAX_VALUE, file -> !file.startsWith("/META-INF"));
    }
  }

  /**
   * Of a file of code. An archive counts by its content, and a script without the scratch path in
   * it.
   */
  public static String ofCode(Path file, String scratch) throws IOException {
    try {
      return ofClasses(file);
    } catch (ProviderNotFoundException | ZipException noArchive) {
      return scratch.isEmpty()
          ? ofFile(file)
          : of(Files.readString(file, ISO_8859_1).replace(scratch, ""));
    }
  }

  public static String ofTree(Path root, int depth, Predicate<Path> wanted) throws IOException {
    StringBuilder all = new StringBuilder();
    try (Stream<Path> files = Files.walk(root, depth)) {
      for (Path file : files.filter(wanted).filter(Files::isRegularFile).sorted().toList()) {
        all.append(root.relativize(file).toString().replace('\\', '/')).append(ofFile(file));
      }
    }
    return of(all.toString());
  }
}
