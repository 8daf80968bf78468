package prunelab.reports;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import prunelab.reports.folder.Ablation;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Status;
import prunelab.reports.folder.Suite;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Outcome;
import prunelab.reports.model.Repeat;

/** Made-up searches, under a limit. */
public final class Mocks {
  /** Of a {@link #program}. */
  public static final int INSTANCES = 6;

  private Mocks() {}

  /** What a config does on an instance, from 0, in a repeat, from 1. */
  public interface Runs {
    Repeat of(int instance, int repeat);
  }

  /** As in a sweep, a stopped run is not repeated. */
  public static ConfigResults config(
      String name, boolean process, int instances, int repeats, Runs runs) {
    return config(name, process, IntStream.range(0, instances), repeats, runs);
  }

  public static ConfigResults config(
      String name, boolean process, IntStream instances, int repeats, Runs runs) {
    List<Outcome> outcomes =
        instances
            .mapToObj(
                instance -> {
                  List<Repeat> own = new ArrayList<>();
                  do {
                    own.add(runs.of(instance, own.size() + 1));
                  } while (own.size() < repeats && !own.get(own.size() - 1).status().stopped());
                  return Outcome.of(new Origin("i#" + instance, "f", 1, "", 1L), own);
                })
            .toList();
    return new ConfigResults(name, null, process, 0, outcomes, Map.of(), "");
  }

  /** A search at a steady pace, which the clock may stop. */
  public static Repeat run(int repeat, double nodes, double ms, double limitMs) {
    return Fixtures.repeat(
        repeat,
        ms > limitMs ? Status.TIME_LIMIT : Status.SOLVED,
        Math.round(nodes * Math.min(1, limitMs / ms)),
        Math.min(ms, limitMs),
        0,
        limitMs);
  }

  /** A folder of one repeat of programs, whose counter {@code speed} is better when higher. */
  public static RunFolder program(
      Path directory,
      Double tolerance,
      Ablation ablation,
      List<String> configs,
      BiFunction<String, Integer, Row> rows)
      throws IOException {
    Suite usual =
        Fixtures.suite(
            INSTANCES,
            1,
            configs.stream()
                .map(
                    name ->
                        new Suite.Config(
                            name, "", List.of(), null, "./" + name, Map.of(), 0, Map.of()))
                .toArray(Suite.Config[]::new));
    Suite suite =
        new Suite(
            "toy",
            "toy",
            Map.of(),
            usual.configs(),
            usual.batches(),
            List.of(),
            usual.method(),
            List.of(),
            tolerance,
            List.of("speed"),
            "",
            false);
    new RunFolder(directory)
        .writeInfo(Fixtures.info(new Plan(List.of(suite), List.of(), ablation)));
    return Fixtures.folder(
        directory,
        configs.stream()
            .flatMap(
                config -> IntStream.rangeClosed(1, INSTANCES).mapToObj(i -> rows.apply(config, i)))
            .toList());
  }
}
