package prunelab.harness.claims;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import prunelab.harness.engine.Experiment;
import prunelab.harness.engine.Instances;
import prunelab.harness.runner.Runner;
import prunelab.harness.spec.InstanceChoice;
import prunelab.harness.spec.MethodChoice;
import prunelab.harness.spec.ProblemChoice;
import prunelab.harness.spec.SweepSpec;
import prunelab.harness.spec.Units;
import prunelab.harness.toml.Keys;
import prunelab.harness.worker.Jvm;

/** A suite of a claims file: the options of a sweep, and how to draw its instances. */
public final class Recipe {

  private static final int MOST_INSTANCES = 100_000;

  private final String name;
  private final Keys suites;
  private final Keys keys;
  private final Path folder;

  /** Files are named from the folder. */
  Recipe(String name, Keys suites, Path folder) {
    this.name = name;
    this.suites = suites;
    this.folder = folder;
    keys =
        suites
            .table(name)
            .only(
                "problem",
                "configs",
                "family",
                "size",
                "param",
                "option",
                "input",
                "external",
                "count",
                "sample",
                "graded-by",
                "graded-from",
                "graded-up-to",
                "time-limit",
                "node-limit",
                "memory-limit",
                "repeats",
                "nodes-only",
                "estimate-effort",
                "full-only");
    keys.requiredText("problem");
    if (keys.has("count") && keys.has("input")) {
      throw keys.error("count", "expected no count beside input, whose files all run");
    }
    if (keys.has("sample") ? keys.has("count") || keys.has("input") : keys.has("graded-by")) {
      throw keys.error(
          "sample", "expected sample in place of count and input, and graded-by only with it");
    }
  }

  public String name() {
    return name;
  }

  public String problem() {
    return keys.requiredText("problem");
  }

  /**
   * The configs that it runs whatever the claims, once all of its problem's claims are asked for.
   */
  public List<String> ownConfigs(int effort) {
    return keys.flag("full-only") && effort == 1 ? List.of() : keys.words("configs");
  }

  /** The effort multiplies the instances, and each step of it adds a repeat. */
  SweepSpec spec(List<String> configs, long seed, int effort, List<Path> plugins)
      throws IOException {
    List<Path> files = keys.words("input").stream().map(folder::resolve).toList();
    // A count of 1 is for a family with one instance of each size.
    Integer count =
        keys.whole("count", 1, MOST_INSTANCES)
            .map(given -> given.intValue() * (given == 1 ? 1 : effort))
            .orElse(null);
    InstanceChoice instances =
        new InstanceChoice(
            items(keys.words("family")),
            read("size", Units::sizes).orElse(List.of()),
            pairs("param"),
            files.isEmpty() ? count : null,
            files.isEmpty() ? seed : null,
            files);
    Integer repeats =
        keys.flag("nodes-only")
            ? null
            : Integer.valueOf(
                keys.whole("repeats", 1, 100)
                        .map(Long::intValue)
                        .orElse(Runner.Setup.DEFAULT_REPEATS)
                    + effort
                    - 1);
    MethodChoice method =
        new MethodChoice(
            read("time-limit", Units::time).orElse(null),
            read("node-limit", Units::whole).orElse(null),
            read("memory-limit", Units::bytes).orElse(Jvm.DEFAULT_HEAP),
            repeats,
            keys.flag("nodes-only"),
            read("estimate-effort", Units::effort).orElse(0.0));
    String problem =
        ProblemChoice.isProgramFile(problem()) ? folder.resolve(problem()).toString() : problem();
    return new SweepSpec(
        new ProblemChoice(problem, pairs("option"), plugins),
        items(configs),
        keys.words("external"),
        instances,
        method);
  }

  private <T> Optional<T> read(String key, Function<String, T> unit) throws IOException {
    return keys.has(key)
        ? Optional.of(keys.within(key, () -> unit.apply(String.join(",", keys.words(key)))))
        : Optional.empty();
  }

  private static List<String> items(List<String> lists) {
    return lists.stream().flatMap(list -> Stream.of(list.split(",", -1))).toList();
  }

  private Map<String, String> pairs(String key) {
    Map<String, String> pairs = new LinkedHashMap<>();
    for (String pair : keys.words(key)) {
      String[] sides = pair.split("=", 2);
      if (sides.length < 2) {
        throw keys.error(key, "expected NAME=VALUE, found '" + pair + "'");
      }
      pairs.put(sides[0], sides[1]);
    }
    return pairs;
  }

  /** Its sweep, on a sample of the instances if the suite asks for one. */
  Experiment experiment(SweepSpec spec, long seed, int effort, int jobs) throws IOException {
    Experiment whole = suites.within(name, spec::experiment).asLadder(name);
    Optional<Long> sample = keys.whole("sample", 1, MOST_INSTANCES);
    if (sample.isEmpty()) {
      return whole;
    }
    Sampler sampler = new Sampler(whole.suite().batches(), seed);
    int count = sample.get().intValue() * effort;
    Optional<String> grader = keys.text("graded-by");
    if (grader.isEmpty()) {
      return whole.on(Instances.sampled(whole.backend().source(), sampler::draw, count));
    }
    long mostNodes =
        keys.whole("graded-up-to", 100, 1_000_000_000_000L)
            .orElseThrow(
                () -> keys.error("graded-up-to", "expected the most nodes of a test, such as 1e7"));
    long leastNodes = keys.whole("graded-from", 1, mostNodes / 10).orElse(1L);
    return whole.on(
        keys.within(
            "graded-by",
            () ->
                Instances.sampled(
                    whole.backend().source(),
                    amount ->
                        sampler.drawGraded(
                            amount,
                            whole.backend().solver(grader.get()),
                            leastNodes,
                            mostNodes,
                            jobs),
                    count)));
  }
}
