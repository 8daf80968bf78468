package prunelab.harness.spec;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import prunelab.harness.backend.Ability;
import prunelab.harness.backend.Solver;
import prunelab.harness.runner.Runner;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Suite;

/**
 * How each run is limited and measured. What is null is left to the defaults.
 *
 * @param estimateEffort 0 for no estimates
 */
public record MethodChoice(
    @Nullable Duration timeLimit,
    @Nullable Long nodeLimit,
    long memoryLimit,
    @Nullable Integer repeats,
    boolean nodesOnly,
    double estimateEffort) {

  private static final Long DEFAULT_NODE_LIMIT = 10_000_000L;

  /**
   * A program that takes a seed counts other nodes in each repeat, and its times cost nothing more.
   */
  public MethodChoice forSolvers(List<Solver> solvers) {
    return solvers.stream().anyMatch(solver -> solver.can(Ability.TAKES_A_SEED))
        ? new MethodChoice(timeLimit, nodeLimit, memoryLimit, repeats, false, estimateEffort)
        : this;
  }

  /** A program's default time limit. It needs time to start, and no node limit can stop it. */
  public static Duration limitOfProgram(Duration usual) {
    return Collections.max(List.of(usual, Duration.ofSeconds(1)));
  }

  public Suite.Method method(Duration defaultTimeLimit, boolean withPrograms) {
    Duration forSearch = nodesOnly || nodeLimit != null ? null : defaultTimeLimit;
    Duration time =
        timeLimit != null ? timeLimit : withPrograms ? limitOfProgram(defaultTimeLimit) : forSearch;
    return nodesOnly
        ? inNodes(time)
        : new Suite.Method(
            millis(time),
            nodeLimit,
            memoryLimit,
            Objects.requireNonNullElse(repeats, Runner.Setup.DEFAULT_REPEATS),
            false);
  }

  /** A study's own method, with what the user has said. A limit given replaces the study's. */
  public Suite.Method over(Suite.Method study, boolean limitsNodes) {
    if (study.nodesOnly()) {
      requireOneRepeat();
    } else if (nodesOnly) {
      throw new BadInputException(
          "--nodes-only measures no time; expected a --measure that is a count");
    }
    boolean limited = timeLimit != null || (nodeLimit != null && limitsNodes);
    return new Suite.Method(
        limited ? millis(timeLimit) : study.timeLimitMs(),
        limited ? nodeLimit : study.nodeLimit(),
        memoryLimit,
        Objects.requireNonNullElse(repeats, study.repeats()),
        study.nodesOnly());
  }

  private void requireOneRepeat() {
    if (repeats != null && repeats > 1) {
      throw new BadInputException(
          "--repeats: expected 1, as this run counts only nodes, which do not vary; a randomised program takes {seed} in its command");
    }
  }

  private Suite.Method inNodes(@Nullable Duration time) {
    requireOneRepeat();
    // By default nodes set the limit, as a clock would make the counts of stopped runs vary.
    Long nodes = nodeLimit == null && timeLimit == null ? DEFAULT_NODE_LIMIT : nodeLimit;
    return new Suite.Method(millis(time), nodes, memoryLimit, 1, true);
  }

  private static @Nullable Double millis(@Nullable Duration time) {
    return time == null ? null : time.toNanos() / 1e6;
  }
}
