package prunelab.harness.ablation;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import prunelab.harness.backend.Ability;
import prunelab.harness.backend.Backend;
import prunelab.harness.runner.Runner;

/**
 * What an ablation may spend where the user says nothing: about two minutes of two cores at worst.
 * It is shared out by arithmetic alone, so that every machine and every shard makes the same plan.
 *
 * @param subsets the most that are run; with more valid ones, orders are sampled
 * @param runs the most of subsets, times instances, times repeats
 */
public record Allowance(boolean timed, boolean seeded, int subsets, int runs) {

  private static final int INSTANCES = 60;
  private static final int WARM_UPS = 120;
  private static final double NODES_FOR_A_SUBSET = 1e8;
  private static final double MILLIS_IN_ALL = 80_000;

  /**
   * A timed subset needs newly compiled code for each repeat, and a build takes a second or more. A
   * run of a program costs some milliseconds at least, and an estimate as much as a hundred runs.
   */
  static Allowance of(Backend backend, boolean timed, boolean estimates) {
    boolean cheapRuns = !timed && backend.can(Ability.LIMITS_NODES);
    int subsets = timed ? 60 : !backend.can(Ability.SWITCHES_FREELY) ? 100 : cheapRuns ? 512 : 256;
    return new Allowance(
        timed,
        backend.can(Ability.TAKES_A_SEED),
        subsets,
        (cheapRuns ? 16_000 : 4_000) / (estimates ? 8 : 1));
  }

  /** Two repeats are the fewest that show the spread between compilations. */
  int repeats(int subsetsRun) {
    return seeded ? Runner.Setup.DEFAULT_REPEATS : !timed ? 1 : 3 * subsetsRun <= WARM_UPS ? 3 : 2;
  }

  /** The instances of each family and size, if there are so many such kinds. */
  int count(int subsetsRun, int kinds) {
    double instances = Math.min(INSTANCES, (double) runs / (subsetsRun * repeats(subsetsRun)));
    return (int) Math.max(1, Math.round(instances / kinds));
  }

  long nodeLimit(int instances) {
    return (long) rounded(NODES_FOR_A_SUBSET / instances);
  }

  double timeLimitMs(int subsetsRun, int instances) {
    return rounded(MILLIS_IN_ALL / ((double) subsetsRun * repeats(subsetsRun) * instances));
  }

  private static double rounded(double limit) {
    return BigDecimal.valueOf(limit).round(new MathContext(2, RoundingMode.DOWN)).doubleValue();
  }
}
