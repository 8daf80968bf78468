package prunelab.reports;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.ResultsWriter;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Shard;
import prunelab.reports.folder.Status;
import prunelab.reports.folder.Suite;
import prunelab.reports.model.AnswerOrder;
import prunelab.reports.model.Clock;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Counts;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Repeat;
import prunelab.reports.model.SuiteResults;

/** Made-up rows and plans. */
public final class Fixtures {
  /** In place of the nodes where nobody counted them. */
  public static final long UNCOUNTED = -1;

  private Fixtures() {}

  public static Row row(
      String config, int instance, int repeat, Status status, Long nodes, double ms) {
    return row(
        "toy", config, new Origin("i#" + instance, "random", 8, "", 1L), repeat, status, nodes, ms);
  }

  public static Row row(
      String suite,
      String config,
      Origin origin,
      int repeat,
      Status status,
      Long nodes,
      double ms) {
    return new Row(
        suite,
        "toy",
        config,
        origin,
        repeat,
        status,
        "",
        cost(ms, nodes == null ? Map.of() : Map.of(Cost.NODES, nodes)),
        null,
        null,
        null,
        Evidence.UNKNOWN);
  }

  /** A row on the instance with this number, of those that {@link #suite} plans. */
  public static Row planned(
      String config, int instance, int repeat, Status status, String answer, Cost cost) {
    return new Row(
        "toy",
        "toy",
        config,
        new Origin("random/8/seed=1#" + instance, "random", 8, "", 1L),
        repeat,
        status,
        answer,
        cost,
        1000.0,
        null,
        null,
        Evidence.UNKNOWN);
  }

  /** The wall time is far from the CPU time, so that a report that took it would show. */
  public static Cost cost(double cpuMs, Map<String, ? extends Number> counters) {
    return new Cost(cpuMs * cpuMs + 2 * cpuMs, cpuMs, null, Map.copyOf(counters));
  }

  public static Repeat repeat(
      int number, Status status, long nodes, double ms, float readMs, double limitMs) {
    return new Repeat(
        number,
        status,
        Counts.from(nodes == UNCOUNTED ? Map.of() : Map.of(Cost.NODES, nodes)),
        ms,
        Clock.CPU,
        readMs,
        limitMs,
        "",
        null,
        Evidence.UNKNOWN);
  }

  /** Its plan has no instances, so that any rows finish it. */
  public static RunInfo info(boolean nodesOnly, Suite.Config... configs) {
    return info(
        suite(
            "toy",
            "toy",
            Map.of("b", BigDecimal.TEN, "a", new BigDecimal("4.26")),
            List.of(configs),
            List.of(),
            List.of(),
            new Suite.Method(1000.0, null, 1L << 30, 3, nodesOnly)));
  }

  public static RunInfo info(Suite suite) {
    return info(new Plan(List.of(suite), List.of(), null));
  }

  public static RunInfo info(Plan plan) {
    RunInfo.Machine machine = new RunInfo.Machine("jvm", "os", "cpu", 4, 1L << 33);
    return new RunInfo(
        RunInfo.FORMAT,
        "0.1.0",
        List.of("sweep", "toy"),
        "2025-01-01T00:00:00Z",
        machine,
        List.of(),
        plan,
        Shard.WHOLE,
        null,
        null,
        null,
        List.of(),
        List.of());
  }

  public static Suite suite(int instances, int repeats, Suite.Config... configs) {
    return suite(
        "toy",
        "toy",
        Map.of(),
        List.of(configs),
        List.of(new Suite.Batch("random", Map.of(), List.of(8), instances, 1)),
        List.of(),
        new Suite.Method(1000.0, null, 1L << 30, repeats, false));
  }

  /** One without rules, a tolerance, a goal or seeds. */
  public static Suite suite(
      String name,
      String problem,
      Map<String, BigDecimal> options,
      List<Suite.Config> configs,
      List<Suite.Batch> batches,
      List<Suite.Input> inputs,
      Suite.Method method) {
    return new Suite(
        name, problem, options, configs, batches, inputs, method, List.of(), null, List.of(), "",
        false);
  }

  /** Each counter is a cost, and no two instances are the same case. */
  public static SuiteResults results(
      String name, List<ConfigResults> configs, List<Measure> measures) {
    return new SuiteResults(name, configs, measures, List.of(), List.of(), AnswerOrder.NONE);
  }

  public static Suite.Config config(String name, String sameAs) {
    return new Suite.Config(name, "summary", List.of("memo"), sameAs, null, Map.of(), 0, Map.of());
  }

  /** The text of each file under a folder, byte for byte, by its path there. */
  public static Map<String, String> snapshot(Path directory) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(directory)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(
            directory.relativize(file).toString().replace('\\', '/'),
            Files.readString(file, ISO_8859_1));
      }
    }
    return contents;
  }

  public static RunFolder folder(Path directory, List<Row> rows) throws IOException {
    RunFolder folder = new RunFolder(directory);
    try (ResultsWriter writer = folder.append()) {
      for (Row row : rows) {
        writer.write(row);
      }
    }
    return folder;
  }

  /** L00 to L12 on seven sizes, with heavy-tailed nodes and a time limit of a second. */
  public static List<Row> ladder(int instancesOfEachSize) {
    Random random = new Random(1);
    List<Row> rows = new ArrayList<>();
    for (int size = 16; size <= 64; size += 8) {
      for (int k = 1; k <= instancesOfEachSize; k++) {
        Origin origin = new Origin("random/" + size + "#" + k, "random", size, "max=50", 1L);
        double hardness = size * Math.exp(0.35 * random.nextGaussian());
        for (int level = 0; level <= 12; level++) {
          double growth = 0.6 * Math.pow(0.83, level);
          double nodes = size + Math.exp(growth * hardness + 0.4 * random.nextGaussian());
          String config = (level < 10 ? "L0" : "L") + level;
          for (int repeat = 1; repeat <= 3; repeat++) {
            double msEachNode = 2e-5 * Math.exp(0.1 * random.nextGaussian());
            if (nodes * msEachNode > 1000) {
              rows.add(
                  row(
                      "toy",
                      config,
                      origin,
                      repeat,
                      Status.TIME_LIMIT,
                      (long) (1000 / msEachNode),
                      1000));
              break;
            }
            rows.add(
                row(
                    "toy",
                    config,
                    origin,
                    repeat,
                    Status.SOLVED,
                    (long) nodes,
                    nodes * msEachNode));
          }
        }
      }
    }
    return rows;
  }
}
