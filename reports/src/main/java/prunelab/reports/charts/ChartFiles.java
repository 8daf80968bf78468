package prunelab.reports.charts;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import prunelab.reports.model.Measure;

/**
 * The chart files of one report, named {@code [SUITE-]KIND-MEASURE[-VARIANT]} or {@code claims}.
 */
final class ChartFiles {
  private static final int LONGEST_PART = 80;

  private final Path directory;
  private final Pattern ownName;
  private final Set<String> stems = new HashSet<>();
  private final Set<Path> written = new HashSet<>();
  private final boolean svg;

  ChartFiles(Path directory, List<ChartKind> kinds, boolean svg) throws IOException {
    this.svg = svg;
    this.directory = Files.createDirectories(directory);
    String kind = kinds.stream().map(ChartKind::id).collect(joining("|"));
    String measure = Arrays.stream(Measure.values()).map(Measure::id).collect(joining("|"));
    this.ownName =
        Pattern.compile(
            "(" + ClaimsChart.ID + "|(.+-)?(" + kind + ")-(" + measure + ")(-.+)?)\\.(png|svg)");
  }

  /** Writes a figure under a name made of the parts that are not empty, and returns its PNG. */
  Path write(Figure figure, String... nameParts) throws IOException {
    String wanted =
        Stream.of(nameParts)
            .map(ChartFiles::safe)
            .filter(part -> !part.isEmpty())
            .collect(joining("-"));
    String stem = wanted;
    // Different names can have the same safe form.
    for (int copy = 2; !stems.add(stem); copy++) {
      stem = wanted + "-" + copy;
    }
    if (svg) {
      save(stem + ".svg", Svg.of(figure));
    }
    return save(stem + ".png", Png.of(figure));
  }

  private Path save(String name, byte[] content) throws IOException {
    Path file = Files.write(directory.resolve(name), content);
    written.add(file);
    return file;
  }

  /** Deletes the files that are named like ours but not of this report. Others are the user's. */
  void removeStale() throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(directory, Files::isRegularFile)) {
      for (Path file : files) {
        if (ownName.matcher(file.getFileName().toString()).matches() && !written.contains(file)) {
          Files.delete(file);
        }
      }
    }
  }

  /** Lower case, because some file systems do not tell the cases apart. */
  private static String safe(String text) {
    String safe = text.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9_]+", "-");
    return safe.substring(Math.max(0, safe.length() - LONGEST_PART)).replaceAll("^-|-$", "");
  }
}
