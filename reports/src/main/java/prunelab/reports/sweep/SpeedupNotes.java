package prunelab.reports.sweep;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import prunelab.reports.model.Measure;
import prunelab.reports.stats.SharedInstances;
import prunelab.reports.stats.Speedup;
import prunelab.reports.text.Plural;

/** What the speed-ups of a table stand on, in the same words wherever they are shown. */
final class SpeedupNotes {
  private SpeedupNotes() {}

  static List<String> of(Summary summary, List<Measure> measures) {
    List<String> notes = new ArrayList<>();
    List<Summary.Basis> bases =
        summary.bases().stream().filter(basis -> measures.contains(basis.measure())).toList();
    bases.forEach(basis -> notes.add(mean(basis)));
    for (Summary.Basis basis : bases) {
      SharedInstances shared = basis.shared();
      String where =
          bases.stream().allMatch(other -> other.shared().equals(shared))
              ? ""
              : " in " + basis.measure().id();
      notes.add(instances(shared, where));
      if (!shared.leftOut().isEmpty()) {
        notes.add(
            "No speed-up"
                + where
                + " for "
                + String.join(", ", shared.leftOut())
                + ": too many runs failed, are missing or have no count.");
      }
    }
    return notes.stream().distinct().toList();
  }

  /** Each reason why one of them has no interval. */
  static List<String> whyNoInterval(List<Speedup> speedups) {
    return speedups.stream()
        .filter(speedup -> speedup.isKnown() && speedup.interval() == null)
        .map(speedup -> sentence(speedup.whyNoInterval()))
        .distinct()
        .toList();
  }

  private static String sentence(String clause) {
    return Character.toUpperCase(clause.charAt(0)) + clause.substring(1) + ".";
  }

  private static String mean(Summary.Basis basis) {
    double shift = basis.ratio().shift();
    String added =
        BigDecimal.valueOf(shift).stripTrailingZeros().toPlainString()
            + (basis.measure().isTime() ? " ms" : "");
    return "In "
        + basis.measure().id()
        + ", a speed-up is the geometric mean of the ratios, with "
        + (shift == 0 ? "no shift." : "a shift of " + added + " added to each cost.")
        + (basis.ratio().higherIsBetter() ? " Higher is better." : "");
  }

  private static String instances(SharedInstances shared, String where) {
    int used = shared.instances().size();
    return "All rows"
        + where
        + " stand on "
        + (used == shared.finished() ? "" : used + " of ")
        + Plural.the(shared.finished(), "instance")
        + " that some config finished."
        + (used == shared.finished()
            ? ""
            : " On the rest, a run failed, is missing or has no count.");
  }
}
