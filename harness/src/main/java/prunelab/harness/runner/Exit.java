package prunelab.harness.runner;

import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Status;

/**
 * How a command ended.
 *
 * @param status solved if it ended by itself within the limits, whatever its exit status; error if
 *     it printed too much
 * @param output its standard output
 * @param errors its standard error, or the end of that
 */
public record Exit(Status status, int exitStatus, String output, String errors, Cost cost) {
  /** The same run, with another ending. */
  public Exit endedAs(Status how, int withStatus) {
    return new Exit(how, withStatus, output, errors, cost);
  }
}
