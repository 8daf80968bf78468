package prunelab.harness.backend;

import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.harness.runner.Runner;
import prunelab.harness.source.SearchSource;
import prunelab.harness.worker.JavaProblem;
import prunelab.harness.worker.WorkerRunner;
import prunelab.reports.folder.Cost;
import prunelab.search.Config;
import prunelab.search.Goal;
import prunelab.search.Problem;
import prunelab.search.Switchboard;

/** A built-in problem, or one from a plug-in. */
public final class JavaBackend implements Backend {
  private final JavaProblem javaProblem;
  private final JavaSource<?> source;
  private final JavaCode code;
  private final Description description;

  public JavaBackend(JavaProblem given) throws IOException {
    javaProblem = given.frozen();
    source = JavaSource.of(javaProblem);
    Problem<?, ?> problem = javaProblem.problem();
    Set<Ability> abilities =
        EnumSet.complementOf(EnumSet.of(Ability.CHECKS_AGAINST_OTHERS, Ability.TAKES_A_SEED));
    if (problem.goal().equals(Goal.NONE)) {
      abilities.remove(Ability.CHECKS_ANSWERS);
    }
    Switchboard switchboard = javaProblem.generator().problem().switchboard();
    description =
        new Description(
            problem.name(),
            switchboard,
            new SearchSource(problem).rules(),
            source.defaults(),
            counters(switchboard),
            List.of(),
            null,
            "",
            abilities);
    code = new JavaCode(javaProblem, given.plugins());
  }

  @Override
  public Description description() {
    return description;
  }

  @Override
  public JavaSource<?> source() {
    return source;
  }

  private static List<String> counters(Switchboard switchboard) {
    Stream<String> cuts =
        switchboard.switches().stream()
            .filter(Switchboard.Switch::cuts)
            .map(entry -> Cost.CUTS + entry.technique().id());
    return Stream.of(Stream.of(Cost.NODES), cuts, Stream.of(Cost.PEAK_BYTES))
        .flatMap(names -> names)
        .toList();
  }

  @Override
  public Optional<Backend> host() {
    return Optional.empty();
  }

  @Override
  public @Nullable String command(Config config) {
    return null;
  }

  @Override
  public Map<String, String> code(Config config) {
    return code.of(config);
  }

  @Override
  public Runner runner(Runner.Setup setup) {
    return new WorkerRunner(javaProblem, setup);
  }

  /** The parts of its code that make its cases, which are all that a program's rows depend on. */
  public Map<String, String> codeOfCases() {
    return code.ofCases();
  }
}
