package prunelab.reports;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import prunelab.reports.analysis.Analysis;
import prunelab.reports.charts.ChartFile;
import prunelab.reports.charts.Charts;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.page.Page;
import prunelab.reports.tables.AttributionTable;
import prunelab.reports.tables.ClaimsCsv;
import prunelab.reports.tables.SummaryCsv;

/** Puts a report's files in place of those of an earlier one, and changes nobody else's. */
final class ReportFiles {
  static final String PAGE = "index.html";
  static final String SUMMARY = "summary.csv";
  static final String CLAIMS = "claims.csv";
  static final String ATTRIBUTION = "attribution.csv";

  private ReportFiles() {}

  static void write(Analysis analysis, OwnFiles files, boolean svg) throws IOException {
    // The tables come first, so that they outlive a failure of the charts.
    Map<String, byte[]> contents = tables(analysis);
    List<ChartFile> charts;
    try {
      charts = Charts.draw(analysis, svg);
    } catch (BadFolderException noFonts) {
      replace(analysis, files, contents, ReportFiles::isTable);
      throw noFonts;
    }
    charts.forEach(chart -> contents.putAll(chart.rendering().files()));
    contents.put(PAGE, Page.html(analysis, charts));
    replace(analysis, files, contents, name -> isTable(name) || name.startsWith(Charts.FOLDER));
  }

  /** Whether the folder has no list, and shows in another way that a report in it is ours. */
  static boolean mayAdopt(OwnFiles files, Optional<RunInfo> info) throws IOException {
    return !files.isListed()
        && (info.filter(run -> run.format() == 1).isPresent()
            || Page.isPage(files.directory().resolve(PAGE)));
  }

  /** The files in the folder that have a name of this report, or of a chart's SVG. */
  static List<String> existing(Analysis analysis, OwnFiles files) throws IOException {
    List<String> names = new ArrayList<>(tables(analysis).keySet());
    names.add(PAGE);
    if (Files.isDirectory(files.directory().resolve(Charts.FOLDER))) {
      names.addAll(Charts.names(analysis));
    }
    return names.stream()
        .filter(name -> Files.isRegularFile(files.directory().resolve(name)))
        .toList();
  }

  /** Our files that are {@code replaced} and get no new content are removed. */
  private static void replace(
      Analysis analysis, OwnFiles files, Map<String, byte[]> contents, Predicate<String> replaced)
      throws IOException {
    if (mayAdopt(files, analysis.info())) {
      // The earlier report had the run's own baseline, or the one that is asked for again.
      Set<String> earlier = new HashSet<>(existing(analysis, files));
      earlier.addAll(existing(Analysis.of(analysis.info(), analysis.results(), null), files));
      files.requireFree(
          contents.keySet().stream().filter(name -> !earlier.contains(name)).toList());
      files.adopt(earlier);
    }
    files.write(contents);
    files.remove(name -> replaced.test(name) && !contents.containsKey(name));
  }

  private static Map<String, byte[]> tables(Analysis analysis) throws IOException {
    Map<String, byte[]> tables = new LinkedHashMap<>();
    tables.put(SUMMARY, SummaryCsv.of(analysis.summaries()));
    if (!analysis.judgements().isEmpty()) {
      tables.put(CLAIMS, ClaimsCsv.of(analysis.judgements()));
    }
    if (analysis.attribution().isPresent()) {
      tables.put(ATTRIBUTION, AttributionTable.csv(analysis.attribution().get()));
    }
    return tables;
  }

  private static boolean isTable(String name) {
    return List.of(SUMMARY, CLAIMS, ATTRIBUTION).contains(name);
  }
}
