package prunelab.reports.charts;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Writes drawings to files. Open it before making any: that checks the fonts, which has to precede
 * all other use of AWT.
 */
final class ImageFolder {
  private final Path directory;
  private final boolean svg;
  private final Set<Path> written = new HashSet<>();

  /** With {@code svg}, each PNG gets an SVG beside it. */
  ImageFolder(Path directory, boolean svg) throws IOException {
    Fonts.require();
    this.directory = Files.createDirectories(directory);
    this.svg = svg;
  }

  /** Returns the PNG. The stem is a file's name without its extension. */
  Path write(String stem, Drawing drawing) throws IOException {

    if (svg) {
      save(stem + ".svg", Svg.of(drawing));
    }
    return save(stem + ".png", Png.of(drawing));
  }

  /** Deletes the files with such a name that an earlier writer left. */
  void removeStale(Pattern name) throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(directory, Files::isRegularFile)) {
      for (Path file : files) {
        if (name.matcher(file.getFileName().toString()).matches() && !written.contains(file)) {
          Files.delete(file);
        }
      }
    }
  }

  private Path save(String name, byte[] content) throws IOException {
    Path file = Files.write(directory.resolve(name), content);
    written.add(file);
    return file;
  }
}
