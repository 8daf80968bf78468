package prunelab.harness.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;
import prunelab.harness.ablation.Ablations;
import prunelab.harness.ablation.Allowance;
import prunelab.harness.ablation.Scale;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.Solver;
import prunelab.harness.backend.Source;
import prunelab.harness.engine.Experiment;
import prunelab.harness.engine.Instances;
import prunelab.input.Names;
import prunelab.reports.folder.Ablation;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Suite;
import prunelab.reports.model.Measure;
import prunelab.reports.text.Plural;

@Command(
    description =
        "Runs the subsets of the rules between two configs, and gives each rule its fair share of the gain. By default it takes all families at the larger default sizes, and counts and limits that fit two minutes.",
    footer = "%nExample: prunelab ablate sticks --from L00 --to L12")
final class AblateCommand implements Callable<Integer> {

  @Mixin private final ProblemOptions problem = new ProblemOptions();

  @Option(
      names = "--from",
      paramLabel = "C",
      description = "The config to start from (default: plain).")
  private String from = "plain";

  @Option(names = "--to", paramLabel = "C", description = "The config to end at (default: all).")
  private String to = "all";

  @Option(
      names = "--orders",
      paramLabel = "N",
      converter = Units.OrderCount.class,
      description =
          "Sample so many orders (default: only if there are over 512 subsets; 256 for a program, 60 in time).")
  private @Nullable Integer orders;

  @Mixin private final InstanceOptions instances = new InstanceOptions();
  @Mixin private final MethodOptions method = new MethodOptions();
  @Mixin private final RunOptions how = new RunOptions();

  @Spec private @Nullable CommandSpec command;

  @Override
  public Integer call() throws IOException {
    Backend backend = problem.backend();
    Allowance budget =
        measure(backend).isTime()
            ? Allowance.TIMING
            : backend.isProcess() ? Allowance.COUNTING_A_PROGRAM : Allowance.COUNTING;
    if (method.estimateEffort() > 0) {
      budget = budget.withEstimates();
    }
    Solver end = backend.solver(to);
    Ablation planned =
        Ablations.between(
            backend.solver(from), end, orders, budget, this.<Long>given("--seed").orElse(1L));
    Optional<Plan> earlier = earlierPlan(planned, backend);
    Ablation ablation =
        earlier
            .map(Plan::ablation)
            .filter(old -> orders == null || orders == old.hand(0).size())
            .orElse(planned);
    Scale fresh = scale(budget, end, ablation.configs().size());
    boolean timed = budget.timed();
    Scale scale =
        earlier
            .map(plan -> plan.suites().get(0))
            .filter(old -> !timed || !old.method().nodesOnly())
            .map(fresh::asIn)
            .orElse(fresh);
    Instances chosen =
        instances.instances(
            backend.source(), scale.families(), scale.sizes(), scale.count(), end.hasHost());
    Suite.Method limits = method.over(scale.method(), backend.isProcess());
    int subsets = ablation.subsetsOf(0).size();
    // Orders of its own for each instance take many configs, which must need no build or worker
    // each.
    boolean cheapConfigs = backend.isProcess() ? !backend.buildsEachConfig() : limits.nodesOnly();
    if (!ablation.orders().isEmpty()
        && cheapConfigs
        && earlier.map(Plan::ablation).filter(old -> old.ordersEach() == 0).isEmpty()) {
      ablation = Ablations.dealt(ablation, chosen.names(), chosen.seed());
    }
    List<Solver> solvers =
        new TreeMap<>(ablation.configs()).values().stream().map(backend::solver).toList();
    Experiment experiment =
        new Experiment(backend.name(), solvers, chosen, limits, method.estimateEffort());
    System.err.println(outline(ablation, subsets, chosen.count(), limits));
    return how.sweep("ablate", List.of(experiment), List.of(), ablation);
  }

  /** Refuses an unknown one now, and not after all runs. */
  private Measure measure(Backend backend) {
    List<Measure> known =
        Stream.concat(
                backend.counters().stream()
                    .filter(counter -> !counter.startsWith(Cost.CUTS))
                    .map(Measure::ofCounter),
                Stream.of(Measure.TIME, Measure.MEMORY))
            .distinct()
            .toList();
    String name = how.measure();
    if (name == null) {
      return known.contains(Measure.NODES) ? Measure.NODES : Measure.TIME;
    }
    return Names.find("measure", name, known, Measure::id);
  }

  private Scale scale(Allowance budget, Solver end, int subsets) {
    Source source = end.backend().source();
    List<Integer> sizes =
        this.<String>given("--size").map(Units::sizes).orElseGet(() -> Scale.sizes(source));
    List<String> families =
        this.<List<String>>given("--family").orElseGet(() -> Scale.families(source, sizes));
    return Scale.of(budget, end, subsets, families, sizes);
  }

  /** The plan in the folder of {@code --out}, if it ablates the same techniques. */
  private Optional<Plan> earlierPlan(Ablation planned, Backend backend) throws IOException {
    Optional<Path> out = this.<Path>given("--out").filter(Files::isDirectory);
    if (out.isEmpty()) {
      return Optional.empty();
    }
    return new RunFolder(out.get())
        .info()
        .map(RunInfo::plan)
        .filter(plan -> plan.suite(backend.name()).isPresent())
        .filter(plan -> plan.ablation() != null && plan.ablation().asksTheSameAs(planned));
  }

  /** The value of an option that this command shares with others, if the user gave it. */
  private <T> Optional<T> given(String option) {
    ParseResult parsed = requireNonNull(command).commandLine().getParseResult();
    return Optional.ofNullable(parsed.matchedOption(option)).map(found -> found.<T>getValue());
  }

  private static String outline(
      Ablation ablation, int subsets, int instances, Suite.Method method) {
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
