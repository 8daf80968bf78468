package prunelab.reports.charts;

import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.knowm.xchart.ChartEncoder;
import prunelab.reports.model.Measure;

/** The chart files of one report, named {@code [SUITE-]KIND-MEASURE[-VARIANT].png}. */
final class ChartFiles {
  private static final int LONGEST_PART = 80;

  private final Path directory;
  private final Pattern ownName;
  private final Set<String> stems = new HashSet<>();
  private final List<Path> written = new ArrayList<>();

  ChartFiles(Path directory, List<ChartKind> kinds) throws IOException {
    this.directory = Files.createDirectories(directory);
    String kind = kinds.stream().map(ChartKind::id).collect(joining("|"));
    String measure = Arrays.stream(Measure.values()).map(Measure::id).collect(joining("|"));
    this.ownName = Pattern.compile("(.+-)?(" + kind + ")-(" + measure + ")(-.+)?\\.png");
  }

  void write(String suite, ChartKind kind, Measure measure, String variant, Figure figure)
      throws IOException {
    String wanted =
        Stream.of(suite, kind.id(), measure.id(), variant)
            .map(ChartFiles::safe)
            .filter(part -> !part.isEmpty())
            .collect(joining("-"));
    String stem = wanted;
    // Different names can have the same safe form.
    for (int copy = 2; !stems.add(stem); copy++) {
      stem = wanted + "-" + copy;
    }
    // Painting first means that a failure leaves no half-written file.
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ChartEncoder.saveChart(figure, png, "png");
    written.add(Files.write(directory.resolve(stem + ".png"), png.toByteArray()));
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

  List<Path> written() {
    return List.copyOf(written);
  }

  /** Lower case, because some file systems do not tell the cases apart. */
  private static String safe(String text) {
    String safe = text.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9_]+", "-");
    return safe.substring(Math.max(0, safe.length() - LONGEST_PART)).replaceAll("^-|-$", "");
  }
}
