package prunelab.harness.rounds;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import prunelab.harness.ablation.AblationSpec;
import prunelab.harness.backend.Ability;
import prunelab.harness.engine.Agenda;
import prunelab.harness.engine.Experiment;
import prunelab.harness.engine.Planner;
import prunelab.reports.Report;
import prunelab.reports.folder.Ablation;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.View;
import prunelab.reports.model.Ending;
import prunelab.reports.model.Results;
import prunelab.reports.stats.Need;
import prunelab.reports.study.Analysis;
import prunelab.reports.text.Magnitudes;
import prunelab.reports.text.Plural;

/**
 * Doubles the instances or the repeats of each suite that has an open figure, whichever narrows it
 * more.
 */
public final class Rounds implements Planner {
  public static final double USUAL_PRECISION = 0.05;
  public static final Duration USUAL_BUDGET = Duration.ofMinutes(10);

  /** Twice the runs that would narrow an interval by less are not worth taking. */
  private static final double LEAST_NARROWING = 0.03;

  /** What is left of the budget must allow a round this much larger. */
  private static final double LEAST_GROWTH = 1.2;

  private static final double MILLIS_AROUND_A_RUN = 1;
  private static final double MILLIS_TO_WARM_UP = 150;

  /** What a suite gets more of, and the milliseconds of runs that doubling it takes. */
  private record Step(Experiment experiment, boolean instances, double millis) {}

  /**
   * What the rounds are for.
   *
   * @param open says what the needs leave open
   * @param reached says that there are none
   */
  public record Aim(
      Function<Analysis, List<Need>> needs, Function<List<Need>, String> open, String reached) {
    public static final Aim CLAIMS =
        new Aim(
            analysis -> Report.needs(analysis, 0),
            needs -> Plural.of(needs.size(), "claim") + " still open",
            "no claim needs more runs");

    public static Aim precision(double share) {
      return new Aim(
          analysis -> Report.needs(analysis, share),
          needs ->
              Plural.of(needs.size(), "interval") + " still over " + percent(share) + widest(needs),
          "the precision is reached, and no main interval is over " + percent(share));
    }
  }

  private final Aim aim;
  private final Duration budget;
  private final long started = System.nanoTime();
  private long roundStarted = started;
  private double roundMillis;
  private int round = 1;

  /** The budget starts now. */
  public Rounds(Aim aim, Duration budget) {
    this.aim = aim;
    this.budget = budget;
  }

  @Override
  public Agenda resumed(Agenda first, Plan stored) throws IOException {
    return grown(
        first,
        experiment ->
            stored.suite(experiment.name()).map(experiment::extentOf).orElse(experiment.extent()));
  }

  @Override
  public Optional<Agenda> next(Agenda done, RunFolder folder) throws IOException {
    Analysis analysis = Analysis.of(folder, View.DEFAULT);
    List<Need> needs = aim.needs.apply(analysis);
    Map<String, Step> steps = new LinkedHashMap<>();
    for (Experiment experiment : done.experiments()) {
      step(experiment, needs, analysis.results())
          .ifPresent(step -> steps.put(experiment.name(), step));
    }
    double millisLeft = (double) (budget.toNanos() - (System.nanoTime() - started)) / 1e6;
    if (round == 1) {
      roundMillis =
          done.experiments().stream()
              .mapToDouble(experiment -> millis(experiment, analysis.results(), true))
              .sum();
    }
    double doubling = steps.values().stream().mapToDouble(Step::millis).sum();
    double millisToDouble = pace() * doubling;
    double growth = Math.min(2, 1 + millisLeft / millisToDouble);
    roundMillis = (growth - 1) * doubling;
    String open = aim.open.apply(needs);
    if (needs.isEmpty()) {
      return end(
          done.experiments().stream().allMatch(experiment -> experiment.solvers().size() == 1)
                  && done.plan().claims().isEmpty()
              ? "one config has no speed-up to narrow"
              : aim.reached);
    } else if (steps.isEmpty()) {
      return end("there are no other instances, and repeats would not help, with " + open);
    } else if (!(growth >= LEAST_GROWTH)) {
      return end(
          "the budget is spent, with "
              + open
              + ". To go on, run it on the same --out with --budget "
              + Math.max(budget.toSeconds(), (long) (millisToDouble / 1000) + 2)
              + "s");
    }
    Agenda next =
        grown(
            done, experiment -> larger(experiment.extent(), steps.get(experiment.name()), growth));
    System.err.println(
        "Round "
            + ++round
            + " has "
            + Magnitudes.time(Math.max(1000, millisLeft))
            + " left, and "
            + open
            + ". It takes "
            + next.experiments().stream()
                .filter(experiment -> steps.containsKey(experiment.name()))
                .map(
                    experiment ->
                        experiment.name()
                            + " to "
                            + (requireNonNull(steps.get(experiment.name())).instances
                                ? Plural.of(experiment.instances().count(), "instance")
                                : Plural.of(experiment.method().repeats(), "repeat")))
                .collect(joining(", "))
            + ".");
    return Optional.of(next);
  }

  private Optional<Agenda> end(String why) {
    System.err.println("Ended after " + Plural.of(round, "round") + ": " + why + ".");
    return Optional.empty();
  }

  private static Optional<Step> step(Experiment experiment, List<Need> all, Results results)
      throws IOException {
    List<Need> needs = all.stream().filter(need -> need.suite().equals(experiment.name())).toList();
    if (needs.isEmpty()
        || 2.0
                * experiment.instances().count()
                * experiment.solvers().size()
                * experiment.method().repeats()
            > Experiment.MAX_RUNS) {
      return Optional.empty();
    }
    double byInstances =
        experiment.hasMoreInstances() ? needs.stream().mapToDouble(Need::byInstances).sum() : 0;
    double byRepeats =
        experiment.method().nodesOnly() ? 0 : needs.stream().mapToDouble(Need::byRepeats).sum();
    boolean instances = byInstances >= byRepeats;
    return Optional.of(new Step(experiment, instances, millis(experiment, results, instances)))
        .filter(step -> Math.max(byInstances, byRepeats) >= LEAST_NARROWING && step.millis > 0);
  }

  /** Stopped runs are not repeated, unless they take a seed. */
  private static double millis(Experiment experiment, Results results, boolean withStopped) {
    return (experiment.method().nodesOnly() || !experiment.backend().can(Ability.LIMITS_NODES)
            ? 0
            : MILLIS_TO_WARM_UP * experiment.solvers().size() * experiment.method().repeats())
        + results.suite(experiment.name()).stream()
            .flatMap(suite -> suite.configs().stream())
            .flatMap(config -> config.outcomes().stream())
            .filter(
                outcome ->
                    withStopped
                        || experiment.backend().can(Ability.TAKES_A_SEED)
                        || outcome.ending() == Ending.SOLVED)
            .mapToDouble(
                outcome -> outcome.repeats().size() * (outcome.timeMs() + MILLIS_AROUND_A_RUN))
            .sum();
  }

  /** The wall time that the last round took for each millisecond of its runs. */
  private double pace() {
    double pace = (System.nanoTime() - roundStarted) / 1e6 / Math.max(1, roundMillis);
    roundStarted = System.nanoTime();
    // The first round of a resumed folder may have run nothing.
    return round == 1 ? Math.max(0.6, pace) : pace;
  }

  private static Experiment.Extent larger(
      Experiment.Extent now, @Nullable Step step, double growth) {
    return step == null
        ? now
        : step.instances
            ? new Experiment.Extent((int) Math.ceil(growth * now.amount()), now.repeats())
            : new Experiment.Extent(
                now.amount(),
                (int) Math.max(now.repeats() + 1, Math.round(growth * now.repeats())));
  }

  private static Agenda grown(Agenda agenda, Function<Experiment, Experiment.Extent> extent)
      throws IOException {
    List<Experiment> experiments = new ArrayList<>();
    for (Experiment experiment : agenda.experiments()) {
      experiments.add(experiment.grownTo(extent.apply(experiment)));
    }
    Plan plan = agenda.plan();
    Ablation ablation = plan.ablation();
    return ablation != null
        ? AblationSpec.agenda(experiments.get(0), ablation, ablation.ordersEach() > 0)
        : new Agenda(
            experiments,
            new Plan(
                experiments.stream().map(Experiment::suite).toList(),
                plan.claims(),
                plan.ladders(),
                null),
            agenda.errata());
  }

  private static String widest(List<Need> needs) {
    double reach = needs.stream().mapToDouble(Need::reach).max().orElse(0);
    return Double.isFinite(reach) ? ", up to " + percent(reach) : "";
  }

  private static String percent(double share) {
    return Magnitudes.number(100 * share) + "%";
  }
}
