package prunelab.harness.engine;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.FolderLock;
import prunelab.reports.folder.Ledger;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Shard;
import prunelab.reports.folder.View;
import prunelab.reports.text.Plural;

/** Fills a folder with the judged rows of an agenda. */
public final class Engine {
  /**
   * How it goes about that. None of this changes which rows a whole run gives.
   *
   * @param command the user's words, for the record
   * @param redo whether rows of other code are replaced, and not a reason to refuse
   */
  public record Options(
      List<String> command,
      View view,
      int jobs,
      boolean redo,
      Shard shard,
      @Nullable Function<RunFolder, Cluster> cluster) {}

  /** Gives the folder, once all input has proved good. */
  @FunctionalInterface
  public interface Place {
    RunFolder get() throws IOException;
  }

  /** The folder, and how many of its runs are wrong, failed or in dispute. */
  public record Swept(RunFolder folder, long faults) {}

  private Engine() {}

  /** The whole of a sweep. */
  public static Swept sweep(Agenda agenda, Place place, Options options) throws IOException {
    agenda.build();
    RunFolder folder = place.get();
    FolderOpener.requireRoom(folder, agenda.plan());
    try (FolderLock unused = folder.lock()) {
      Optional<Cluster> cluster =
          Optional.ofNullable(options.cluster()).map(of -> of.apply(folder));
      if (cluster.isPresent()) {
        cluster.get().prepare();
      }
      if (folder.info().isPresent() || options.shard().count() > 1 || cluster.isPresent()) {
        agenda.leaveOutUnsteadyCode();
      }
      FolderOpener opener = new FolderOpener(options.redo(), Probe.changes(agenda, folder));
      Ledger opened = opener.open(folder, Provenance.of(agenda, options));
      long reused = opened.booked();
      if (cluster.isPresent()) {
        cluster.get().run(opened, opener);
      }
      Ledger ledger;
      try (Work work = new Work(agenda, folder, opened, options.jobs())) {
        work.tryOut();
        // A wrong run is not repeated, so the first repeat is judged before the others.
        for (int repeats : List.of(1, Integer.MAX_VALUE)) {
          do {
            work.run(repeats);
          } while (work.settle());
        }
        ledger = work.ledger();
      }
      for (Experiment experiment : agenda.experiments()) {
        new Estimates(experiment, folder, ledger).run(options.jobs());
        IdleSwitches.of(experiment, folder)
            .forEach(warning -> System.err.println("warning: " + warning));
      }
      // By now it is known which of the files that a program names are ones that it writes.
      RunInfo info = folder.info().orElseThrow();
      folder.writeInfo(info.withPlan(agenda.withCode(info.plan())));
      System.err.println(
          Plural.of(Math.max(0, ledger.booked() - reused), "row")
              + " run, "
              + Math.min(reused, ledger.booked())
              + " reused.");
      return new Swept(folder, ledger.faults());
    }
  }
}
