package prunelab.reports.model;

import java.util.Arrays;
import java.util.List;
import prunelab.reports.folder.Origin;

/**
 * One config on one instance. It counts once, however often it was repeated. The last three
 * components follow from the runs, and are kept because every table and chart asks for them.
 *
 * @param runs at least one, by repeat
 * @param verdict the worst that happened in any repeat
 * @param nodes those of the repeat that got furthest, or {@link Run#UNCOUNTED}
 * @param wallMs the median of the {@link #decisiveRuns}
 */
public record Outcome(Origin origin, List<Run> runs, Verdict verdict, long nodes, double wallMs) {
  public static Outcome of(Origin origin, List<Run> runs) {
    Verdict verdict = Verdict.SOLVED;
    long nodes = Run.UNCOUNTED;
    for (Run run : runs) {
      nodes = Math.max(nodes, run.nodes());
      if (run.status().failed()) {
        verdict = Verdict.FAILED;
      } else if (run.status().stopped() && verdict == Verdict.SOLVED) {
        verdict = Verdict.STOPPED;
      }
    }
    double[] times = decisive(runs, verdict).stream().mapToDouble(Run::wallMs).toArray();
    Arrays.sort(times);
    return new Outcome(origin, runs, verdict, nodes, Sample.middle(times));
  }

  /**
   * The runs that measure it: all repeats, or the stopped ones if there are any. Repeats search the
   * same tree, so one without a count takes {@link #nodes}.
   */
  public List<Run> decisiveRuns() {
    return decisive(runs, verdict).stream().map(run -> run.orNodes(nodes)).toList();
  }

  private static List<Run> decisive(List<Run> runs, Verdict verdict) {
    return verdict == Verdict.STOPPED
        ? runs.stream().filter(run -> run.status().stopped()).toList()
        : runs;
  }
}
