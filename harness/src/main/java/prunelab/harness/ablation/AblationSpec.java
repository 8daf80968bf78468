package prunelab.harness.ablation;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.harness.backend.Ability;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.Solver;
import prunelab.harness.backend.Source;
import prunelab.harness.engine.Agenda;
import prunelab.harness.engine.Experiment;
import prunelab.harness.engine.Instances;
import prunelab.harness.spec.InstanceChoice;
import prunelab.harness.spec.MethodChoice;
import prunelab.harness.spec.ProblemChoice;
import prunelab.input.Names;
import prunelab.reports.folder.Ablation;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.Suite;
import prunelab.reports.model.Measure;
import prunelab.reports.text.Plural;

/**
 * What an ablation runs.
 *
 * @param orders how many to sample; null to do that only where there are too many subsets
 * @param measure null for the default
 */
public record AblationSpec(
    ProblemChoice problem,
    String from,
    String to,
    @Nullable Integer orders,
    @Nullable String measure,
    InstanceChoice instances,
    MethodChoice method) {
  /** A folder's plan that ablates the same rules gives the defaults, so that it resumes. */
  public Agenda agenda(Optional<Plan> stored) throws IOException {
    Backend backend = problem.backend();
    String name = backend.description().name();
    Allowance allowance =
        Allowance.of(backend, measureOf(backend).isTime(), method.estimateEffort() > 0);
    Solver end = backend.solver(to);
    Ablation planned =
        Ablations.between(backend.solver(from), end, orders, allowance, instances.seedOrUsual());
    Optional<Plan> earlier =
        stored.filter(
            plan ->
                plan.suite(name).isPresent()
                    && plan.ablation() != null
                    && plan.ablation().asksTheSameAs(planned));
    Ablation ablation =
        earlier
            .map(Plan::ablation)
            .filter(old -> orders == null || orders == old.hand(0).size())
            .orElse(planned);

    Source source = backend.source();
    List<Integer> sizes = instances.sizes().isEmpty() ? Scale.sizes(source) : instances.sizes();
    Scale fresh =
        Scale.of(
            allowance,
            end,
            ablation.configs().size(),
            instances.families().isEmpty() ? Scale.families(source, sizes) : instances.families(),
            sizes);
    Scale scale =
        earlier
            .map(plan -> plan.suites().get(0))
            .filter(old -> !allowance.timed() || !old.method().nodesOnly())
            .map(fresh::asIn)
            .orElse(fresh);
    Instances chosen =
        instances.instances(source, scale.families(), scale.sizes(), scale.count(), end.hasHost());
    Suite.Method limits =
        method.forSolvers(List.of(end)).over(scale.method(), backend.can(Ability.LIMITS_NODES));

    // Orders of its own for each instance take many configs, which must need no build or worker.
    boolean cheapConfigs =
        backend.can(Ability.SWITCHES_FREELY)
            && (limits.nodesOnly() || !backend.can(Ability.LIMITS_NODES));
    return agenda(
        new Experiment(name, List.of(end), chosen, limits, method.estimateEffort()),
        ablation,
        !ablation.orders().isEmpty()
            && cheapConfigs
            && earlier.map(Plan::ablation).filter(old -> old.ordersEach() == 0).isEmpty());
  }

  /**
   * An experiment's instances under the subsets of an ablation, whose orders may first be dealt to
   * them.
   */
  public static Agenda agenda(Experiment like, Ablation shared, boolean deal) {
    Ablation ablation =
        deal ? Ablations.dealt(shared, like.instances().names(), like.instances().seed()) : shared;
    List<Solver> solvers =
        new TreeMap<>(ablation.configs()).values().stream().map(like.backend()::solver).toList();
    return Agenda.of(
        new Experiment(
            like.name(), solvers, like.instances(), like.method(), like.estimateEffort()),
        ablation);
  }

  /** Refuses an unknown one now, and not after all runs. */
  private Measure measureOf(Backend backend) {
    List<Measure> known =
        Stream.concat(
                backend.description().counters().stream()
                    .filter(counter -> !counter.startsWith(Cost.CUTS))
                    .map(Measure::ofCounter),
                Stream.of(Measure.TIME, Measure.MEMORY))
            .distinct()
            .toList();
    if (measure == null) {
      return known.contains(Measure.NODES) ? Measure.NODES : Measure.TIME;
    }
    return Names.find("measure", measure, known, Measure::id);
  }

  /** A sentence on how many runs an ablation's agenda has. */
  public static String outline(Agenda agenda) {
    Ablation ablation = requireNonNull(agenda.plan().ablation());
    Suite.Method method = agenda.experiments().get(0).method();
    int subsets = ablation.subsetsOf(0).size();
    int instances = agenda.experiments().get(0).instances().count();
    Long nodes = method.nodeLimit();
    Double millis = method.timeLimitMs();
    return (ablation.ordersEach() > 0 ? "About " : "")
        + Plural.of(subsets, "subset")
        + (ablation.orders().isEmpty()
            ? ""
            : " (" + Plural.of(ablation.hand(0).size(), "sampled order") + ")")
        + " x "
        + Plural.of(instances, "instance")
        + (method.nodesOnly() ? "" : " x " + Plural.of(method.repeats(), "repeat"))
        + " = "
        + Plural.of((long) subsets * instances * method.repeats(), "run")
        + (nodes == null ? "" : ", each up to " + Measure.NODES.format((double) nodes) + " nodes")
        + (millis == null ? "" : ", each up to " + Measure.TIME.format(millis))
        + ".";
  }
}
