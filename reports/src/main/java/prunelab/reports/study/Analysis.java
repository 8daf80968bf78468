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
import prunelab.reports.stats.Ratio;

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

  /** The geometric mean in a measure, with the user's shift or else the measure's own. */
  public Ratio ratio(Measure measure) {
    Double shift = view.shift();
    boolean applies = measure().map(measure::equals).orElse(!measure.isTime());
    return shift != null && applies ? Ratio.of(measure, shift) : Ratio.of(measure);
  }

  /** What a reader of an unfinished run must hear before any figure. */
  public Optional<String> unfinished() {
    return results.progress().warning("This run");
  }

  /** All that must go with a table that leaves the page: missing, wrong and failed runs. */
  public List<String> warnings() {
    return Stream.concat(unfinished().stream(), Faults.of(results).stream()).toList();
  }
}
