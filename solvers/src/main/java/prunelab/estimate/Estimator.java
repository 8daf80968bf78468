package prunelab.estimate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import prunelab.search.Config;
import prunelab.search.DeepThread;
import prunelab.search.Limits;
import prunelab.search.Move;
import prunelab.search.Problem;
import prunelab.search.Switchboard;
import prunelab.search.Technique;

/**
 * Estimates the nodes of a config on an instance. The same seed gives the same estimate on any
 * machine, since every stage is bounded by counted steps.
 */
public final class Estimator<I> {
  /** About a second. */
  public static final double USUAL_STEPS = 1e9;

  private static final double CENSUS_SHARE = 0.15;
  private static final double SAMPLING_SHARE = 0.6;

  /**
   * The optimum and the guide mostly take far less than they may, so a lower effort leaves them as
   * they are.
   */
  private static final double OPTIMUM_SHARE = 0.4;

  private static final double GUIDE_SHARE = 1;
  private static final int SAMPLES = 6;
  private static final int MOST_STEPS_A_NODE = 300;
  private static final int PILOT_WIDTH = 32;
  private static final int WIDEST = 50_000;

  private final Replay<I> replay;
  private final Switchboard switchboard;
  private final double steps;

  private Estimator(Problem<I, ?> problem, I instance, Config config, double steps) {
    switchboard = problem.switchboard();
    replay = new Replay<>(problem, instance, switchboard.cheapest(config));
    this.steps = steps;
  }

  /** No config may be pinned, as a pinned search has no events. */
  public static <I> Estimate of(
      Problem<I, ?> problem, I instance, Config config, long seed, double steps) {
    if (config.isTuned()) {
      return Estimate.none("it is another algorithm, whose search has no events");
    }
    Estimator<I> estimator = new Estimator<>(problem, instance, config, steps);
    return DeepThread.call(() -> estimator.estimate(new SplittableRandom(seed)));
  }

  /** The nodes of a search that ends within so many, and within about the work that they take. */
  public static <I> OptionalLong nodesWithin(
      Problem<I, ?> problem, I instance, Config config, long most) {
    Census census = new Census(new StepMeter(MOST_STEPS_A_NODE * (double) most));
    return new Replay<>(problem, instance, config).run(census, Limits.ofNodes(most)).isPresent()
        ? OptionalLong.of((long) census.tally.total())
        : OptionalLong.empty();
  }

  private Estimate estimate(SplittableRandom random) {
    Census census = new Census(new StepMeter(CENSUS_SHARE * steps));
    if (replay.run(census).isPresent()) {
      return exact(census.tally);
    } else if (census.hasQueue) {
      return Estimate.none("its search takes states from a queue, so it has no tree to sample");
    }
    try {
      Optional<Technique> memo =
          switchboard.sampling().memos().stream()
              .filter(replay.config()::has)
              .findFirst()
              .or(() -> MemoCheck.on(replay));
      if (memo.isPresent()) {
        return Estimate.none(
            memo.get().id() + " makes each subtree depend on all that was searched before it");
      }
      return sampled(spine(), random, census.tally.total());
    } catch (Unsound unsound) {
      return Estimate.none(String.valueOf(unsound.getMessage()));
    }
  }

  private Spine spine() {
    if (switchboard.sampling().visitsAll()) {
      return followed(List.of(), null, Optional.empty());
    }
    StepMeter forOptimum = atLeastUsual(OPTIMUM_SHARE);
    Config best = switchboard.config("best");
    Optional<String> optimum =
        best.isTuned()
            ? replay.under(best).run(new Metered(forOptimum), Limits.ofNodes(forOptimum.nodes()))
            : Optional.empty();
    Guide guide = new Guide(atLeastUsual(GUIDE_SHARE), optimum);
    Optional<String> answer = replay.under(switchboard.guideOf(replay.config())).run(guide);
    if (answer.isPresent()) {
      return followed(guide.solutions, null, answer);
    }
    // A guide that has met the optimum need not prove it, as no later solution can be better.
    Spine hopeful = new Spine(guide.solutions, null, optimum, new StepMeter(CENSUS_SHARE * steps));
    if (optimum.isPresent() && replay.run(hopeful).equals(optimum) && hopeful.wasFollowed()) {
      return hopeful;
    }
    return followed(guide.solutions, guide.path(), optimum);
  }

  private StepMeter atLeastUsual(double share) {
    return new StepMeter(share * Math.max(steps, USUAL_STEPS));
  }

  private Spine followed(
      List<List<Move>> solutions, @Nullable List<Move> stuckAt, Optional<String> optimum) {
    Spine spine = new Spine(solutions, stuckAt, optimum, atLeastUsual(GUIDE_SHARE));
    Optional<String> answer = replay.run(spine);
    if (spine.meter.isSpent()) {
      throw new Unsound("a single node has too many moves to list");
    } else if (!spine.wasFollowed()
        || (stuckAt == null
            && (answer.isEmpty() || (optimum.isPresent() && !optimum.equals(answer))))) {
      throw new Unsound(
          "the solutions that it reports with search.found do not lead to its answer");
    }
    return spine;
  }

  /** The search is known to have at least so many nodes. */
  private Estimate sampled(Spine spine, SplittableRandom random, double least) {
    boolean solutionsMatter = !switchboard.sampling().visitsAll();
    // A pilot only sets the width. To count it in would bias the mean.
    double share = SAMPLING_SHARE * steps / SAMPLES;
    int width = PILOT_WIDTH;
    for (boolean again = true; again; ) {
      Sample pilot = new Sample(spine, solutionsMatter, width, random, new StepMeter(share));
      pilot.take(replay);
      double room = share / (double) Math.max(1, pilot.meter.spent());
      again = room > 12 && width < WIDEST;
      width = (int) Math.min(WIDEST, width * (again ? room / 8 : Math.max(1, room)));
    }
    List<Tally> tallies = new ArrayList<>();
    int thinned = 0;
    String why =
        spine.end == null
            ? ""
            : "no config found where its search ends, so only the part before that is known";
    while (tallies.size() < SAMPLES) {
      Sample sample = new Sample(spine, solutionsMatter, width, random, new StepMeter(3 * share));
      if (!sample.take(replay)) {
        return lowerBound(
            sample.tally,
            least,
            why.isEmpty() ? "its tree is too deep or too wide to sample to the bottom" : why);
      } else if (sample.thinned.isEmpty() && why.isEmpty()) {
        return exact(sample.tally);
      }
      tallies.add(sample.tally);
      thinned = Math.max(thinned, sample.thinned.cardinality());
    }
    return summed(tallies, thinned, least, why);
  }

  private static Estimate summed(
      List<Tally> tallies, int thinnedLevels, double least, String whyOnlyAPart) {
    Tally mean = Tally.mean(tallies);
    CountRange whole =
        CountRange.of(tallies.stream().mapToDouble(Tally::total).toArray(), thinnedLevels);
    boolean isWhole = whyOnlyAPart.isEmpty();
    if (Double.isInfinite(whole.high()) || whole.high() < least) {
      return lowerBound(
          mean,
          least,
          isWhole
              ? "a few rare branches hold most of its nodes, and samples miss them"
              : whyOnlyAPart);
    }
    IntFunction<CountRange> ofBranch =
        place -> {
          double[] samples = tallies.stream().mapToDouble(tally -> tally.under(place)).toArray();
          CountRange branch = CountRange.of(samples, thinnedLevels);
          return isWhole || !mean.isLast(place) ? branch : branch.withoutUpperEnd();
        };
    return isWhole
        ? mean.as(Estimate.Kind.ESTIMATED, whole.from(least), ofBranch, "")
        : mean.as(
            Estimate.Kind.AT_LEAST, whole.from(least).withoutUpperEnd(), ofBranch, whyOnlyAPart);
  }

  private static Estimate lowerBound(Tally tally, double least, String why) {
    return tally.as(
        Estimate.Kind.AT_LEAST,
        CountRange.bound(tally.total()).from(least),
        place -> CountRange.bound(tally.under(place)),
        why);
  }

  private static Estimate exact(Tally tally) {
    return tally.as(
        Estimate.Kind.EXACT,
        CountRange.exactly(tally.total()),
        place -> CountRange.exactly(tally.under(place)),
        "");
  }
}
