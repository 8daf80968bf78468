package prunelab.reports;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.ResultsWriter;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Shard;
import prunelab.reports.folder.Status;
import prunelab.reports.folder.Suite;

/** Made-up rows and plans. */
public final class Fixtures {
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
        suite, "toy", config, origin, repeat, status, "", nodes, ms, null, null, null, null,
        Map.of());
  }

  public static RunInfo info(boolean nodesOnly, Suite.Entrant... configs) {
    Suite suite =
        new Suite(
            "toy",
            "toy",
            Map.of("b", 2L, "a", 1L),
            List.of(configs),
            List.of(new Suite.Batch("random", Map.of("max", 50L), List.of(8, 16), 5, -1)),
            List.of(new Suite.Input("a.in", 1, "00ff")),
            new Suite.Method(1000.0, null, 1L << 30, 3, nodesOnly));
    RunInfo.Machine machine = new RunInfo.Machine("jvm", "os", "cpu", 4, 1L << 33);
    return new RunInfo(
        RunInfo.FORMAT,
        "0.1.0",
        List.of("sweep", "toy"),
        "2025-01-01T00:00:00Z",
        machine,
        List.of(),
        new Plan(List.of(suite), List.of(), null),
        Shard.WHOLE,
        null,
        List.of());
  }

  public static Suite.Entrant entrant(String name, String sameAs) {
    return new Suite.Entrant(name, "summary", List.of("memo"), sameAs, null);
  }

  public static RunFolder folder(Path directory, List<Row> rows) throws IOException {
    RunFolder folder = new RunFolder(directory);
    try (ResultsWriter writer = folder.append(List.of())) {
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
