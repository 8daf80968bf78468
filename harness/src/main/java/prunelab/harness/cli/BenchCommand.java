package prunelab.harness.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import prunelab.generators.Generator;
import prunelab.harness.backend.JavaSource;
import prunelab.harness.bench.Bench;
import prunelab.harness.engine.Instances;
import prunelab.harness.runner.Heartbeat;
import prunelab.harness.worker.JavaProblem;
import prunelab.reports.bench.BenchFolder;
import prunelab.reports.drawing.Fallback;
import prunelab.reports.folder.OwnFiles;
import prunelab.search.Switchboard;

@Command(
    description =
        "Times configs with JMH, with allocation figures, as a check on the sweep's own stopwatch. One operation solves each instance once. Without a problem, it takes all of them.",
    footer = "%nExample: prunelab bench queens --configs plain,blog,best --size 10")
final class BenchCommand implements Callable<Integer> {

  @Mixin private final ProblemOptions problem = new ProblemOptions();
  @Mixin private final ConfigsOption configs = new ConfigsOption();
  @Mixin private final InstanceOptions instances = new InstanceOptions();
  @Mixin private final OutOption out = new OutOption();

  @Option(names = "--svg", description = "Write the chart as SVG too.")
  private boolean svg;

  @Override
  public Integer call() throws IOException {
    List<Bench.Job> jobs = new ArrayList<>();
    for (JavaProblem given : problem.choice().javaProblemOrAll()) {
      JavaProblem javaProblem = given.frozen();
      Generator.Defaults defaults = javaProblem.generator().defaults();
      Instances chosen =
          instances
              .choice()
              .instances(
                  JavaSource.of(javaProblem),
                  List.of(defaults.sizes().get(defaults.sizes().size() / 2)),
                  defaults.count());
      List<String> cases =
          IntStream.range(0, chosen.count())
              .mapToObj(index -> chosen.get(index).input().text())
              .toList();
      Switchboard switchboard = javaProblem.problem().switchboard();
      configs
          .configs(switchboard, List.of(switchboard.usual(), "best"))
          .forEach(config -> jobs.add(new Bench.Job(javaProblem, config, cases)));
    }
    OwnFiles files = out.freshFolder("bench", BenchFolder.names(svg));
    BenchFolder folder = new BenchFolder(files);
    for (Bench.Job job : jobs) {
      try (Heartbeat unused = new Heartbeat(() -> "still timing " + job.config().name())) {
        System.out.println(folder.add(Bench.measure(job)));
      }
    }
    System.err.println("The report is " + folder.draw(svg));
    Fallback.warning().ifPresent(System.err::println);
    return Main.DONE;
  }
}
