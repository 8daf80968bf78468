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
import java.util.regex.Pattern;
import java.util.stream.Stream;
import prunelab.reports.drawing.ChartFile;
import prunelab.reports.drawing.Charts;
import prunelab.reports.drawing.Fonts;
import prunelab.reports.drawing.Rendering;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.View;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.study.Analysis;
import prunelab.reports.study.Page;
import prunelab.reports.study.Study;

/** Puts a report's files in place of those of an earlier one, and changes nobody else's. */
final class ReportFiles {
  static final String PAGE = "index.html";

  /** The kinds of file that a report of format 1 had. One of a later kind there is the user's. */
  private static final Pattern OF_FORMAT_1 =
      Pattern.compile(
          "index\\.html|(summary|claims|attribution)\\.csv|charts/(claims|attribution|pairs|(.+-)?(speedups|ladder|scaling|heat|cactus|profile|scatter|cuts)-(nodes|time)(-.+)?)\\.(png|svg)");

  private ReportFiles() {}

  static void write(Analysis analysis, Study study, OwnFiles files, Report.Options options)
      throws IOException {
    // The tables come first, so that they outlive a failure of the charts.
    Map<String, byte[]> contents = new LinkedHashMap<>(study.tables());
    try {
      Fonts.require();
    } catch (BadFolderException noFonts) {
      replace(analysis, files, contents, Studies::isTable);
      throw noFonts;
    }
    List<ChartFile> charts = Charts.draw(study.charts(), options.svg(), options.styling());
    charts.forEach(chart -> contents.putAll(chart.rendering().files()));
    contents.put(PAGE, Page.html(analysis, study, charts));
    replace(
        analysis, files, contents, name -> Studies.isTable(name) || name.startsWith(Charts.FOLDER));
  }

  /** Whether the folder has no list, and shows in another way that a report in it is ours. */
  static boolean mayAdopt(OwnFiles files, Optional<RunInfo> info) throws IOException {
    return !files.isListed()
        && (info.filter(run -> run.format() == 1).isPresent()
            || Page.isPage(files.directory().resolve(PAGE)));
  }

  /** The files in the folder that have a name of this report, or of a chart's SVG. */
  static List<String> existing(Analysis analysis, OwnFiles files) throws IOException {
    Study study = Studies.of(analysis);
    List<String> names = new ArrayList<>(study.tables().keySet());
    names.add(PAGE);
    if (Files.isDirectory(files.directory().resolve(Charts.FOLDER))) {
      Fonts.goHeadless();
      names.addAll(Charts.names(study.charts()));
    }
    boolean first = analysis.info().filter(run -> run.format() > 1).isEmpty();
    if (first) {
      names.addAll(chartsOfOneDot(analysis));
    }
    return names.stream()
        .filter(name -> !first || OF_FORMAT_1.matcher(name).matches())
        .filter(name -> Files.isRegularFile(files.directory().resolve(name)))
        .toList();
  }

  /** Format 1 drew these whatever the rows, and they must not outlive the rows that they show. */
  private static List<String> chartsOfOneDot(Analysis analysis) {
    List<SuiteResults> suites = analysis.results().suites();
    List<String> stems =
        new ArrayList<>(
            analysis
                .info()
                .filter(run -> !run.plan().claims().isEmpty())
                .map(run -> "claims")
                .stream()
                .toList());
    for (SuiteResults suite : suites) {
      String prefix = suites.size() > 1 ? suite.name() + "-" : "";
      suite
          .measures()
          .forEach(
              measure ->
                  Stream.of("speedups-", "ladder-")
                      .forEach(kind -> stems.add(prefix + kind + measure.id())));
    }
    return stems.stream()
        .flatMap(stem -> Rendering.names(Charts.FOLDER + stem, true).stream())
        .toList();
  }

  /** Our files that are {@code replaced} and get no new content are removed. */
  private static void replace(
      Analysis analysis, OwnFiles files, Map<String, byte[]> contents, Predicate<String> replaced)
      throws IOException {
    if (mayAdopt(files, analysis.info())) {
      // The earlier report had the run's own baseline, or the one that is asked for again.
      Set<String> earlier = new HashSet<>(existing(analysis, files));
      earlier.addAll(
          existing(Analysis.of(analysis.info(), analysis.results(), View.DEFAULT), files));
      files.requireFree(
          contents.keySet().stream().filter(name -> !earlier.contains(name)).toList());
      files.adopt(earlier);
    }
    files.write(contents);
    files.remove(name -> replaced.test(name) && !contents.containsKey(name));
  }
}
