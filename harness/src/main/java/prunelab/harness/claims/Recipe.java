package prunelab.harness.claims;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import prunelab.harness.engine.Experiment;
import prunelab.harness.toml.Keys;

/** A suite of a claims file: the options of a sweep, and how to draw its instances. */
public final class Recipe {
  private static final List<String> LISTS = List.of("family", "size");
  private static final List<String> OPTIONS =
      List.of(
          "param",
          "option",
          "external",
          "time-limit",
          "node-limit",
          "memory-limit",
          "estimate-effort");
  private static final int MOST_INSTANCES = 100_000;
  private static final int USUAL_REPEATS = 3;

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
                "graded-up-to",
                "time-limit",
                "node-limit",
                "memory-limit",
                "repeats",
                "nodes-only",
                "estimate-effort",
                "full-only");
    keys.requiredText("problem");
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

  /**
   * The arguments of {@code prunelab sweep}.
   *
   * @param effort multiplies the instances, and each step of it adds a repeat
   */
  public List<String> arguments(List<String> configs, long seed, int effort) {
    List<String> externals =
        keys.words("external").stream()
            .map(spelling -> spelling.replaceFirst("(?s)=.*", ""))
            .toList();
    List<String> words =
        new ArrayList<>(
            List.of(
                problem().endsWith(".toml") ? folder.resolve(problem()).toString() : problem()));
    configs.stream()
        .filter(config -> !externals.contains(config))
        .forEach(config -> words.add("--configs=" + config));
    LISTS.stream()
        .filter(keys::has)
        .forEach(key -> words.add("--" + key + "=" + String.join(",", keys.words(key))));
    OPTIONS.forEach(key -> keys.words(key).forEach(value -> words.add("--" + key + "=" + value)));
    keys.words("input").forEach(file -> words.add("--input=" + folder.resolve(file)));
    if (!keys.has("input")) {
      words.add("--seed=" + seed);
      // A count of 1 is for a family with one instance of each size.
      keys.whole("count", 1, MOST_INSTANCES)
          .ifPresent(count -> words.add("--count=" + (count == 1 ? 1 : count * effort)));
    }
    words.add(
        keys.flag("nodes-only")
            ? "--nodes-only"
            : "--repeats="
                + (keys.whole("repeats", 1, 100).orElse((long) USUAL_REPEATS) + effort - 1));
    return words;
  }

  /** The sweep that the arguments give, on a sample of its instances if the suite asks for one. */
  public Experiment experiment(Callable<Experiment> sweep, long seed, int effort, int jobs)
      throws IOException {
    Experiment whole = suites.within(name, sweep);
    Optional<Long> sample = keys.whole("sample", 1, MOST_INSTANCES);
    if (sample.isEmpty()) {
      return whole;
    }
    Sampler sampler = new Sampler(whole.suite().batches(), seed);
    int count = sample.get().intValue() * effort;
    Optional<String> grader = keys.text("graded-by");
    if (grader.isEmpty()) {
      return whole.on(sampler.draw(count));
    }
    long mostNodes =
        keys.whole("graded-up-to", 100, 1_000_000_000_000L)
            .orElseThrow(
                () -> keys.error("graded-up-to", "expected the most nodes of a test, such as 1e7"));
    return whole.on(
        keys.within(
            "graded-by",
            () ->
                sampler.drawGraded(count, whole.backend().solver(grader.get()), mostNodes, jobs)));
  }
}
