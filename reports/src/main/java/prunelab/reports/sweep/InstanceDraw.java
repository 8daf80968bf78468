package prunelab.reports.sweep;

import java.util.List;
import prunelab.reports.folder.Suite;

/** Whether a suite's instances are a fair sample of each size and setting. */
final class InstanceDraw {
  private InstanceDraw() {}

  /**
   * Not where sizes are the lengths of files, nor where instances were chosen one by one with seeds
   * of their own, as a judge's tests are: their costs show the choice.
   */
  static boolean isFair(Summary summary) {
    List<Suite.Batch> batches = summary.plan().map(Suite::batches).orElse(List.of());
    return summary.plan().stream()
            .flatMap(plan -> plan.inputs().stream())
            .noneMatch(Suite.Input::sizeIsBytes)
        && (2 * batches.stream().filter(batch -> batch.count() == 1).count() <= batches.size()
            || batches.stream().map(Suite.Batch::seed).distinct().count() == 1);
  }
}
