package prunelab.reports.study;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.View;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Results;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.stats.Ratio;
import prunelab.reports.text.Plural;

/**
 * A folder as read, and how the user wants to see it.
 *
 * @param info empty for a folder that has only its CSV
 */
public record Analysis(Optional<RunInfo> info, Results results, View view) {
  /** What the view leaves open is as the run was started. */
  public static Analysis of(RunFolder folder, View view) throws IOException {
    return of(folder.info(), Results.read(folder), view);
  }

  /** The same, for rows that have been read. */
  public static Analysis of(Optional<RunInfo> info, Results results, View view) {
    String baseline = view.baseline();
    if (baseline != null && !results.configNames().contains(baseline)) {
      throw new BadFolderException(
          "unknown baseline '"
              + baseline
              + "'; expected one of "
              + String.join(", ", results.configNames()));
    }
    Analysis analysis =
        new Analysis(info, results, view.or(info.map(RunInfo::view).orElse(View.DEFAULT)));
    analysis.measure().ifPresent(measure -> Measures.require(measure, results));
    return analysis;
  }

  /** The measure that the user has asked for, if any. */
  public Optional<Measure> measure() {
    return Optional.ofNullable(view.measure()).map(Measure::new);
  }

  /** A measure's ratio, with the user's shift or else its own. */
  public Ratio ratio(Measure measure, SuiteResults suite) {
    Double shift = view.shift();
    boolean applies = measure().map(measure::equals).orElse(!measure.isTime());
    Ratio usual = Ratio.of(measure, suite);
    return shift != null && applies ? usual.shifted(shift) : usual;
  }

  /** What a reader must hear before any figure: that runs are missing, wrong or failed. */
  public List<String> warnings() {
    return Stream.concat(
            results.progress().warning("This run").stream(), FaultSentences.of(results).stream())
        .toList();
  }

  /** A sentence for each suite in which some cases are alike. */
  public List<String> twins() {
    return results.suites().stream().flatMap(suite -> twins(suite).stream()).toList();
  }

  private static Optional<String> twins(SuiteResults suite) {
    int twins = suite.twins().size();
    int distinct = suite.origins().size();
    boolean seedIgnored =
        twins >= distinct && suite.twins().stream().allMatch(origin -> origin.seed() != null);
    return suite.twins().stream()
        .findFirst()
        .map(
            first ->
                "Identical instances count once, so the "
                    + (twins + distinct)
                    + " of "
                    + suite.name()
                    + " are "
                    + Plural.of(distinct, "case")
                    + (seedIgnored
                        ? ": the generator ignores its seed, or has few cases of this size."
                        : "."));
  }
}
