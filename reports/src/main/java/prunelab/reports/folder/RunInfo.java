package prunelab.reports.folder;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The content of {@code run.json}.
 *
 * @param format the version of the folder's format
 * @param version the version of prunelab
 * @param command the arguments that started the run
 * @param started an ISO 8601 instant
 * @param otherMachines where else the run was resumed, or its shards ran
 * @param shard the part of the plan that this folder holds
 * @param baseline with the measure and the shift, the run's own {@link #view}
 * @param errata those of the problems in the plan
 * @param counters the columns of {@code results.csv} that hold counters
 */
public record RunInfo(
    int format,
    String version,
    List<String> command,
    String started,
    Machine machine,
    List<Machine> otherMachines,
    Plan plan,
    Shard shard,
    @JsonSetter(nulls = Nulls.SET) @Nullable String baseline,
    @JsonSetter(nulls = Nulls.SET) @Nullable String measure,
    @JsonSetter(nulls = Nulls.SET) @Nullable Double shift,
    List<Erratum> errata,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> counters) {
  /** The format that this release writes. */
  public static final int FORMAT = 3;

  /** The JVM and the hardware that the times belong to. */
  public record Machine(String jvm, String os, String cpu, int cores, long memoryBytes) {
    /** A batch system hands each task its own share of cores and memory, so those do not count. */
    boolean timesLike(Machine other) {
      return jvm.equals(other.jvm) && os.equals(other.os) && cpu.equals(other.cpu);
    }
  }

  public View view() {
    return new View(baseline, measure, shift);
  }

  public List<Machine> machines() {
    return Stream.concat(Stream.of(machine), otherMachines.stream()).toList();
  }

  /** This record, knowing that rows also come from that machine. */
  public RunInfo alsoOn(Machine other) {
    if (machines().stream().anyMatch(other::timesLike)) {
      return this;
    }
    return new RunInfo(
        format,
        version,
        command,
        started,
        machine,
        Stream.concat(otherMachines.stream(), Stream.of(other)).toList(),
        plan,
        shard,
        baseline,
        measure,
        shift,
        errata,
        counters);
  }

  public RunInfo withPlan(Plan other) {
    return new RunInfo(
        format,
        version,
        command,
        started,
        machine,
        otherMachines,
        other,
        shard,
        baseline,
        measure,
        shift,
        errata,
        counters);
  }

  public RunInfo withShard(Shard part) {
    return new RunInfo(
        format,
        version,
        command,
        started,
        machine,
        otherMachines,
        plan,
        part,
        baseline,
        measure,
        shift,
        errata,
        counters);
  }

  /** This record, with these counters too. */
  public RunInfo withCounters(Collection<String> more) {
    return new RunInfo(
        format,
        version,
        command,
        started,
        machine,
        otherMachines,
        plan,
        shard,
        baseline,
        measure,
        shift,
        errata,
        Stream.concat(counters.stream(), more.stream()).distinct().toList());
  }

  /** This record, for a run that has grown from an earlier one into the given plan. */
  public RunInfo after(RunInfo earlier, Plan grown) {
    return new RunInfo(
            format,
            version,
            command,
            earlier.started,
            earlier.machine,
            earlier.otherMachines,
            grown,
            shard,
            baseline,
            measure,
            shift,
            errata,
            earlier.counters)
        .withCounters(counters);
  }
}
