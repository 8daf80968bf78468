package prunelab.reports.study;

import prunelab.reports.folder.BadFolderException;
import java.util.List;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Results;
import prunelab.reports.model.SuiteResults;
/** Which measures a folder can be shown in. */
final class Measures {
  private Measures() {}

  /** Refuses a measure that the rows do not have. Without any usable row, there is no telling. */
  static void require(Measure measure, Results results) {
    List<SuiteResults> suites = results.suites();
    if (suites.stream().anyMatch(suite -> suite.has(measure))) {
      return;
    }
    if (measure.isTime() && !suites.isEmpty() && suites.stream().noneMatch(suite -> suite.measures().contains(measure))) {
      throw new BadFolderException(
          "this run has no times to report: with --nodes-only, workers are shared and cold, so their times mean little. Sweep without it to measure time");
    }
    List<String> known = suites.stream().flatMap(suite -> suite.measured().stream()).map(Measure::id).distinct().sorted().toList();
    if (!known.isEmpty()) {
      throw new BadFolderException("no row has the measure '" + measure.id() + "'; expected one of " + String.join(", ", known));
    }
  }
}
