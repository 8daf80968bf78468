package prunelab.reports.model;

import java.util.Optional;
import prunelab.reports.text.Plural;

/**
 * How far a run has got with its plan, or a shard with its part.
 *
 * @param missing the runs that are left if none of them hits a limit; 0 without a plan
 */
public record Progress(long rows, long missing) {
  public boolean unfinished() {
    return missing > 0;
  }

  /** Says so if it is unfinished, of a subject such as {@code The old run}. */
  public Optional<String> warning(String subject) {
    return unfinished()
        ? Optional.of(
            subject
                + " is unfinished: it has "
                + Plural.of(rows, "row")
                + ", and "
                + (missing == 1 ? "1 run is" : "up to " + missing + " runs are")
                + " still missing.")
        : Optional.empty();
  }
}
