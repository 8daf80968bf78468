package prunelab.harness.backend;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.generators.Generator;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Runner;
import prunelab.harness.source.SearchSource;
import prunelab.harness.worker.JavaProblem;
import prunelab.harness.worker.WorkerRunner;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Rule;
import prunelab.search.Config;
import prunelab.search.Limits;
import prunelab.search.Switchboard;

/** A built-in problem, or one from a plug-in. */
public final class JavaBackend implements Backend {
  private final JavaProblem javaProblem;
  private final JavaSource<?> source;
  private final Map<String, String> code;
  private final List<Rule> rules;

  public JavaBackend(JavaProblem given) throws IOException {
    javaProblem = given.frozen();
    source = new JavaSource<>(javaProblem.generator(), javaProblem);
    rules = new SearchSource(javaProblem.problem()).rules();
    code = JavaCode.of(javaProblem, given.plugins());
  }

  @Override
  public Switchboard switchboard() {
    return javaProblem.generator().problem().switchboard();
  }

  @Override
  public JavaSource<?> source() {
    return source;
  }

  @Override
  public List<String> counters() {
    Stream<String> cuts =
        switchboard().switches().stream()
            .filter(Switchboard.Switch::cuts)
            .map(entry -> Cost.CUTS + entry.technique().id());
    return Stream.of(Stream.of(Cost.NODES), cuts, Stream.of(Cost.PEAK_BYTES))
        .flatMap(names -> names)
        .toList();
  }

  @Override
  public Backend host() {
    return this;
  }

  @Override
  public boolean provesAnswers() {
    return true;
  }

  @Override
  public @Nullable String command(Config config) {
    return null;
  }

  @Override
  public Map<String, String> code(Config config) {
    return code;
  }

  @Override
  public Runner runner(Runner.Setup setup) {
    return new WorkerRunner(javaProblem, setup);
  }

  @Override
  public String name() {
    return source.problem();
  }

  @Override
  public Generator.Defaults defaults() {
    return source.defaults();
  }

  @Override
  public boolean sameAnswer(String one, String other) {
    return one.equals(other);
  }

  @Override
  public boolean isProcess() {
    return false;
  }

  @Override
  public Optional<String> output(Config config, Case input, Limits limits) {
    return source.output(config, input, limits).map(line -> line + "\n");
  }

  @Override
  public List<Rule> rules() {
    return rules;
  }
}
