package prunelab.harness.claims;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.harness.engine.Experiment;
import prunelab.harness.toml.Keys;
import prunelab.reports.folder.Claim;
import prunelab.reports.folder.Suite;
import prunelab.reports.stats.JudgeView;

/** The tests of a claim: the one that decides, and those that stand beside it. */
final class Tests {
  private static final Map<String, String> METRICS =
      Map.of(
          "total-time",
          JudgeView.TOTAL_TIME.name(),
          "points",
          JudgeView.POINTS.name(),
          "reading",
          JudgeView.READING.name(),
          "time",
          Claim.Test.TIME,
          "nodes",
          Claim.Test.NODES);

  private Tests() {}

  static List<Claim.Test> of(
      Keys claim, Function<Keys, Experiment> experimentOf, @Nullable Double shift) {
    Experiment experiment = experimentOf.apply(claim);
    Suite suite = experiment.suite();
    Optional<Long> size = claim.whole("stalls-above", 1, Integer.MAX_VALUE);
    String from = claim.requiredText("from");
    if (size.isPresent()) {
      return List.of(
          new Claim.Test(
              "The share that stalls",
              suite.name(),
              claim.text("instances").orElse(""),
              from,
              from,
              Claim.Test.STALL,
              size.get().intValue()));
    }
    String usual = suite.method().nodesOnly() ? Claim.Test.NODES : Claim.Test.TIME;
    Claim.Test main =
        test(
            claim,
            new Claim.Test(
                "",
                suite.name(),
                "",
                from,
                claim.requiredText("to"),
                usual,
                0,
                claim.whole("least-nodes", 1, Long.MAX_VALUE).orElse(0L),
                shift),
            experiment);
    List<Claim.Test> tests = new ArrayList<>();
    boolean clipped =
        main.metric().equals(JudgeView.TOTAL_TIME.name())
            || main.metric().equals(JudgeView.POINTS.name());
    String worth = clipped ? Claim.Test.TIME : main.metric();
    if (clipped) {
      // The verdict rests on the judge's view, in which time-outs can hide what a rule is worth.
      Stream.of(JudgeView.TOTAL_TIME, JudgeView.POINTS)
          .sorted(Comparator.comparing(view -> !view.name().equals(main.metric())))
          .forEach(
              view ->
                  tests.add(
                      main.as("The judge's view: " + view.label(), main.instances(), view.name())));
      tests.add(main.as("The rule's own worth", main.instances(), worth));
    } else {
      tests.add(
          main.as(
              main.instances().isEmpty() ? "All instances" : main.instances(),
              main.instances(),
              worth));
    }
    List<String> families =
        suite.batches().stream().map(Suite.Batch::family).distinct().sorted().toList();
    if (families.size() > 1 && main.instances().isEmpty()) {
      families.forEach(
          family ->
              tests.add(
                  main.as((clipped ? "Its own worth on " : "On ") + family, family + "/", worth)));
    }
    for (Keys beside : claim.tables("beside")) {
      beside.only("label", "instances", "from", "to", "measure", "suite").requiredText("label");
      tests.add(
          test(
              beside,
              beside.has("suite") ? main.as("", "", main.metric()) : main,
              experimentOf.apply(beside)));
    }
    return tests;
  }

  /** What the keys leave open is as in the other test. */
  private static Claim.Test test(Keys keys, Claim.Test other, Experiment experiment) {
    Suite suite = experiment.suite();
    String instances = keys.text("instances").orElse(other.instances());
    List<String> names =
        Stream.concat(
                suite.batches().stream().flatMap(batch -> batch.sizes().stream().map(batch::name)),
                suite.inputs().stream().map(Suite.Input::file))
            .toList();
    if (names.stream().noneMatch(name -> name.startsWith(instances))) {
      throw keys.error(
          "instances", "expected the start of an instance's name, such as " + names.get(0));
    }
    return new Claim.Test(
        keys.text("label").orElse(""),
        suite.name(),
        instances,
        keys.text("from").orElse(other.from()),
        keys.text("to").orElse(other.to()),
        keys.has("measure")
            ? metric(keys, experiment)
            : suite.method().nodesOnly() && other.metric().equals(Claim.Test.TIME)
                ? Claim.Test.NODES
                : other.metric(),
        0,
        other.leastNodes(),
        other.shift());
  }

  private static String metric(Keys keys, Experiment experiment) {
    String name = keys.requiredText("measure");
    if (experiment.suite().method().nodesOnly()
        && List.of("time", "total-time", "reading").contains(name)) {
      throw keys.error("measure", "expected a count, as the suite is nodes-only");
    }
    return METRICS.getOrDefault(name, name);
  }
}
