package prunelab.harness.worker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import prunelab.harness.runner.Scratch;

/**
 * Private copies of the code that workers load, so that a build in the middle of a command changes
 * nothing for it.
 */
public final class Snapshot {
  /** The launcher sets it when it runs a copy of the jar that no build touches. */
  private static final String LAUNCHED = "prunelab.launched";

  private static @Nullable String classPath;

  private Snapshot() {}

  /** This JVM's class path, as it was at the first call. */
  public static synchronized String classPath() throws IOException {
    if (classPath == null) {
      String own = System.getProperty("java.class.path");
      boolean loneJar = !Boolean.getBoolean(LAUNCHED) && Files.isRegularFile(Path.of(own));
      classPath = loneJar ? of(Path.of(own)).toString() : own;
    }
    return classPath;
  }

  /** Copies a jar or a folder of classes, with the libraries that its manifest names. */
  static Path of(Path jar) throws IOException {
    Path scratch = Scratch.folder();
    for (Path part : withLibraries(jar)) {
      Path copy = below(scratch, part);
      if (Files.isDirectory(part)) {
        FileUtils.copyDirectory(part.toFile(), copy.toFile());
      } else {
        FileUtils.copyFile(part.toFile(), copy.toFile());
      }
    }
    return below(scratch, jar);
  }

  /** The jar, then what its manifest's {@code Class-Path} names. */
  public static List<Path> withLibraries(Path jar) throws IOException {
    List<Path> parts = new ArrayList<>(List.of(jar));
    if (Files.isRegularFile(jar)) {
      try (JarFile file = new JarFile(jar.toFile())) {
        Optional.ofNullable(file.getManifest())
            .map(manifest -> manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH))
            .stream()
            .flatMap(Pattern.compile(" +")::splitAsStream)
            .map(library -> Path.of(jar.toUri().resolve(library)))
            .filter(Files::exists)
            .forEach(parts::add);
      }
    }
    return parts;
  }

  /**
   * The whole path is mirrored, so that a manifest's relative names still lead to the libraries.
   */
  private static Path below(Path scratch, Path file) {
    Path absolute = file.toAbsolutePath().normalize();
    return scratch.resolve(absolute.subpath(0, absolute.getNameCount()));
  }
}
