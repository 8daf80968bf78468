package prunelab.reports.folder;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The content of {@code run.json}.
 *
 * @param format the version of the folder's format
 * @param version the version of prunelab
 * @param command the arguments that started the run
 * @param started an ISO 8601 instant
 * @param baseline the config that speed-ups refer to, or null for each suite's first
 * @param errata those of the problems in the plan
 */
public record RunInfo(
    int format,
    String version,
    List<String> command,
    String started,
    Machine machine,
    Plan plan,
    @JsonSetter(nulls = Nulls.SET) @Nullable String baseline,
    List<Erratum> errata) {
  /** The format that this release writes. */
  public static final int FORMAT = 1;

  /** The JVM and the hardware that the times belong to. */
  public record Machine(String jvm, String os, String cpu, int cores, long memoryBytes) {}
}
