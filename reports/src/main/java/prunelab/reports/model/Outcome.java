package prunelab.reports.model;

import java.util.List;
import prunelab.reports.folder.Origin;

/**
 * One config on one instance. It counts once, however often it was repeated.
 *
 * @param runs at least one, by repeat
 */
public record Outcome(Origin origin, List<Run> runs) {
  /** The worst that happened in any repeat. */
  public Verdict verdict() {
    if (runs.stream().anyMatch(run -> run.status().failed())) {
      return Verdict.FAILED;
    }
    return runs.stream().anyMatch(run -> run.status().stopped()) ? Verdict.STOPPED : Verdict.SOLVED;
  }

  /** The runs that measure it: all repeats, or the stopped ones if there are any. */
  public List<Run> decisiveRuns() {
    return verdict() == Verdict.STOPPED
        ? runs.stream().filter(run -> run.status().stopped()).toList()
        : runs;
  }
}
