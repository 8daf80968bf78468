package prunelab.harness;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import prunelab.harness.backend.Ability;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.Description;
import prunelab.harness.backend.JavaSource;
import prunelab.harness.backend.Source;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Result;
import prunelab.harness.runner.Runner;
import prunelab.harness.worker.JavaProblem;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Status;
import prunelab.search.Config;
import prunelab.search.Limits;
import prunelab.search.Switchboard;
import prunelab.search.Technique;

/** Answers as a test says, with no process and no worker. Its cases are the numbers from 1. */
public final class FakeBackend implements Backend {
  /** The answer of a config with these rules: empty for a stopped run, and "!" for a crash. */
  public interface Answers {
    String of(Set<String> rules, int instance);
  }

  private record Named(String name, int ordinal) implements Technique {
    @Override
    public String id() {
      return name;
    }
  }

  public final AtomicInteger runs = new AtomicInteger();
  public String version = "1";

  private final Answers answers;
  private final Description description;
  private final JavaProblem queens = JavaProblem.named("queens", Map.of());

  public FakeBackend(List<String> rules, Answers answers) {
    this.answers = answers;
    Switchboard.Builder builder = Switchboard.builder();
    rules.forEach(rule -> builder.cut(new Named(rule, rules.indexOf(rule)), rule));
    description =
        new Description(
            "fake",
            builder.buildWithoutBest(),
            List.of(),
            queens.generator().defaults(),
            List.of(Cost.NODES),
            List.of(),
            null,
            "",
            Set.of(Ability.LIMITS_NODES, Ability.IS_SELF_CONTAINED));
  }

  @Override
  public Description description() {
    return description;
  }

  @Override
  public Source source() {
    return new JavaSource<>(queens.generator(), queens);
  }

  @Override
  public Optional<Backend> host() {
    return Optional.empty();
  }

  @Override
  public String command(Config config) {
    return null;
  }

  @Override
  public Map<String, String> code(Config config) {
    return Map.of("the fake", version);
  }

  /** A run takes ten nodes for each unit of its case's size. */
  @Override
  public Runner runner(Runner.Setup setup) {
    return new Runner() {
      @Override
      public Result run(Config config, Case input, Limits limits) {
        runs.incrementAndGet();
        String answer =
            answers.of(
                switchboard().switchesOf(config).stream()
                    .map(entry -> entry.technique().id())
                    .collect(Collectors.toSet()),
                input.size());
        Cost cost =
            new Cost(
                1, 1.0, null, Map.of(Cost.NODES, Math.min(limits.nodes(), 10L * input.size())));
        return answer.isEmpty() || 10L * input.size() > limits.nodes()
            ? Result.of(Status.NODE_LIMIT, "", cost)
            : answer.equals("!")
                ? Result.of(Status.ERROR, "it crashed", cost)
                : Result.solved(answer, answer, cost);
      }

      @Override
      public void close() {}
    };
  }
}
