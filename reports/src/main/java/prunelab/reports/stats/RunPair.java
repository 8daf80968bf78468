package prunelab.reports.stats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;

/** What two configs did on one instance. */
public record RunPair(Outcome baseline, Outcome config) {
  /** The instances that both ran without a fault. */
  public static List<RunPair> all(ConfigResults baseline, ConfigResults config) {
    Map<Origin, Outcome> byOrigin = new HashMap<>();
    List<Outcome> others = baseline.outcomes();
    List<RunPair> pairs = new ArrayList<>();
    for (int i = 0; i < config.outcomes().size(); i++) {
      Outcome outcome = config.outcomes().get(i);
      // Mostly both have the same instances, and so in the same order.
      boolean inStep = i < others.size() && others.get(i).origin().equals(outcome.origin());
      if (!inStep && byOrigin.isEmpty()) {
        others.forEach(each -> byOrigin.put(each.origin(), each));
      }
      Outcome other = inStep ? others.get(i) : byOrigin.get(outcome.origin());
      if (other != null && other.ending() != Ending.FAILED && outcome.ending() != Ending.FAILED) {
        pairs.add(new RunPair(other, outcome));
      }
    }
    return pairs;
  }

  /** Whether both have a value in the measure. */
  public boolean has(Measure measure) {
    return measure.of(baseline).isPresent() && measure.of(config).isPresent();
  }

  /** Both must have a value in the ratio's measure. */
  public Gain gain(Ratio ratio) {
    List<LogCost> costs = LogCost.clipped(List.of(baseline, config), ratio);
    return Gain.between(costs.get(0), costs.get(1));
  }

  /** Whether both hit a limit, so that the pair says nothing about which is better. */
  public boolean bothStopped() {
    return baseline.ending() == Ending.STOPPED && config.ending() == Ending.STOPPED;
  }
}
