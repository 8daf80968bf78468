package prunelab.harness.explain;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import prunelab.harness.backend.Backend;
import prunelab.harness.backend.Runners;
import prunelab.harness.backend.Solver;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Runner;
import prunelab.harness.runner.Words;
import prunelab.harness.source.Passage;
import prunelab.harness.source.SearchSource;
import prunelab.harness.worker.Jvm;
import prunelab.reports.folder.Rule;
import prunelab.reports.model.Measure;
import prunelab.reports.study.TextTable;
import prunelab.reports.text.Plural;
import prunelab.search.Config;
import prunelab.search.Limits;
import prunelab.search.Problem;
import prunelab.search.Switchboard;
import prunelab.search.Technique;

/** All that {@code prunelab explain} says of one technique. */
public record Explanation(String text, Optional<Case> input, String configs) {
  private static final int REPEATS = 3;
  private static final Limits FOR_TIMING = Limits.ofTime(Duration.ofSeconds(2));
  private static final int MOST_LINES_OF_INPUT = 30;

  public static Explanation of(
      Problem<?, ?> problem, Backend backend, SearchSource source, Switchboard.Switch entry) {
    Rule rule = source.rule(entry);
    StringBuilder text = new StringBuilder(rule.id() + ", in " + problem.name() + "\n");
    String requires = entry.requires().stream().map(Technique::id).collect(joining(" and "));
    text.append(
        part(
            "The rule",
            rule.summary() + "." + (requires.isEmpty() ? "" : " It requires " + requires + ".")));
    List<Passage> passages = source.passages(entry.technique());
    text.append(
        part(
            entry.cuts() ? "Why it is right" : "Why it works",
            passages.isEmpty()
                ? "Its jar holds no source to say that."
                : rule.reason().isEmpty()
                    ? "Its lines have no comment to say that."
                    : rule.reason()));
    passages.stream()
        .collect(Collectors.groupingBy(Passage::file, LinkedHashMap::new, Collectors.toList()))
        .forEach((file, some) -> text.append(part("Its lines in " + file, numbered(some))));

    Showcases<?> showcases = new Showcases<>(problem, backend, entry);
    Optional<Showcase> saving =
        problem.switchboard().sampling().sameTree().contains(entry.technique())
            ? Optional.empty()
            : showcases.inNodes();
    Optional<Showcase> shown = saving.or(showcases::toTime);
    shown.ifPresent(
        showcase -> {
          Function<Config, String> cost =
              config ->
                  saving.isPresent()
                      ? Plural.of(
                          config.equals(showcase.with()) ? showcase.after() : showcase.before(),
                          "node")
                      : time(new Solver(backend, config), showcase.input());
          text.append(
              part(
                  saving.isPresent()
                      ? "A small input, chosen because the rule matters on it"
                      : "It saved no nodes, so here is its time on an input of "
                          + Plural.of(showcase.before(), "node"),
                  shortened(showcase.input().text())));
          text.append(
              "\n"
                  + TextTable.align(
                      List.of(
                          List.of(
                              "  without it (" + showcase.without().name() + ")",
                              cost.apply(showcase.without())),
                          List.of(
                              "  with it (" + showcase.with().name() + ")",
                              cost.apply(showcase.with())))));
        });
    return new Explanation(
        text.toString(),
        shown.map(Showcase::input),
        shown.map(showcase -> showcase.without().name() + "," + showcase.with().name()).orElse(""));
  }

  private static String numbered(List<Passage> passages) {
    StringBuilder text = new StringBuilder();
    int next = passages.get(0).firstLine();
    for (Passage passage : passages) {
      text.append(passage.firstLine() > next ? "\n" : "");
      next = passage.firstLine();
      for (String line : String.join("\n", passage.lines()).stripIndent().lines().toList()) {
        text.append(String.format(Locale.ROOT, "%3d  %s\n", next++, line));
      }
    }
    return text.toString();
  }

  /** The median of some timings, each with newly compiled code, and their range. */
  private static String time(Solver solver, Case input) {
    double[] millis = new double[REPEATS];
    for (int repeat = 1; repeat <= REPEATS; repeat++) {
      try (Runners runners =
          new Runners(new Runner.Setup(Jvm.DEFAULT_HEAP, repeat, List.of(input), null))) {
        millis[repeat - 1] = runners.run(solver, input, FOR_TIMING).cost().timeMs();
      }
    }
    Arrays.sort(millis);
    return TextTable.ascii(
        Measure.TIME.format(millis[REPEATS / 2])
            + " ("
            + Measure.TIME.format(millis[0])
            + " to "
            + Measure.TIME.format(millis[REPEATS - 1])
            + " in "
            + REPEATS
            + " runs)");
  }

  private static String shortened(String input) {
    long more = input.lines().count() - MOST_LINES_OF_INPUT;
    return input.lines().limit(MOST_LINES_OF_INPUT).map(Words::shortened).collect(joining("\n"))
        + (more > 0 ? "\n... and " + Plural.of(more, "line") + " more" : "");
  }

  private static String part(String heading, String body) {
    return "\n" + heading + "\n" + body.indent(2);
  }
}
