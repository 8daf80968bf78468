package prunelab.reports;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import prunelab.reports.folder.Claim;
import prunelab.reports.folder.Erratum;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Shard;
import prunelab.reports.folder.Status;

/** Small folders whose figures can be worked out by hand. */
public final class Examples {
  private Examples() {}

  /** Against {@code plain}, {@code nine} is 9 times as fast and {@code hundred} 100 times. */
  public static List<Row> rows() {
    List<Row> rows = new ArrayList<>();
    for (int instance = 1; instance <= 3; instance++) {
      for (int repeat = 1; repeat <= 2; repeat++) {
        rows.add(Fixtures.row("plain", instance, repeat, Status.SOLVED, 1800L, 900));
        rows.add(Fixtures.row("hundred", instance, repeat, Status.SOLVED, 18L, 9));
        rows.add(Fixtures.row("nine", instance, repeat, Status.SOLVED, 200L, 100));
      }
    }
    return rows;
  }

  public static Claim claim(String id, Double posted, String from, String to) {
    return new Claim(
        id,
        "It says " + id,
        posted == null ? Claim.Kind.STATED : Claim.Kind.FIGURE,
        posted,
        List.of(
            new Claim.Test("main", "toy", "", from, to, "TIME", 0),
            new Claim.Test("beside " + id, "toy", "", from, to, "POINTS", 0)),
        "Note on " + id,
        "",
        false,
        "");
  }

  /** The rows above, with a claim that holds, one that is too modest and one that has no rows. */
  public static RunFolder claims(Path directory) throws IOException {
    RunFolder folder = Fixtures.folder(directory, rows());
    folder.writeInfo(
        info(
            List.of("reproduce"),
            List.of(
                claim("holds", 10.0, "plain", "nine"),
                claim("modest", 2.0, "plain", "hundred"),
                claim("open", null, "plain", "absent")),
            List.of()));
    return folder;
  }

  public static RunInfo info(List<String> command, List<Claim> claims, List<Erratum> errata) {
    RunInfo usual = Fixtures.info(false, Fixtures.config("plain", null));
    return new RunInfo(
        usual.format(),
        usual.version(),
        command,
        usual.started(),
        usual.machine(),
        List.of(),
        new Plan(usual.plan().suites(), claims, null),
        Shard.WHOLE,
        null,
        null,
        null,
        errata,
        List.of());
  }
}
