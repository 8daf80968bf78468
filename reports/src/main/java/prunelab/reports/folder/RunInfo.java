package prunelab.reports.folder;

import java.util.List;

/**
 * The content of {@code run.json}.
 *
 * @param format the version of the folder's format
 * @param version the version of prunelab
 * @param command the arguments that started the run
 * @param started an ISO 8601 instant
 */
public record RunInfo(
    int format, String version, List<String> command, String started, Machine machine, Plan plan) {
  /** The format that this release writes. */
  public static final int FORMAT = 1;

  /** The JVM and the hardware that the times belong to. */
  public record Machine(String jvm, String os, String cpu, int cores, long memoryBytes) {}
}
