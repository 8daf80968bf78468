package prunelab.reports.sweep;

import java.util.List;
import prunelab.reports.folder.Suite;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.study.Analysis;

/** Whether a suite's instances are a fair sample of each size and setting. */
final class InstanceDraw {
  private InstanceDraw() {}

  /**
   * Instances that are listed one by one with seeds of their own were chosen, as a judge's tests
   * are. Their costs show the choice, and not what a size or a parameter does.
   */
  static boolean isSelected(Analysis analysis, SuiteResults suite) {
    List<Suite.Batch> batches =
        analysis
            .info()
            .flatMap(info -> info.plan().suite(suite.name()))
            .map(Suite::batches)
            .orElse(List.of());
    return 2 * batches.stream().filter(batch -> batch.count() == 1).count() > batches.size()
        && batches.stream().map(Suite.Batch::seed).distinct().count() > 1;
  }

  /** Whether its sizes are the lengths of files, which say nothing of how a cost grows. */
  static boolean isSizedInBytes(Analysis analysis, SuiteResults suite) {
    return analysis.info().flatMap(info -> info.plan().suite(suite.name())).stream()
        .flatMap(planned -> planned.inputs().stream())
        .anyMatch(Suite.Input::sizeIsBytes);
  }
}
