package prunelab.harness.engine;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.FolderLock;
import prunelab.reports.folder.Ledger;
import prunelab.reports.folder.PlanChange;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Shard;
import prunelab.reports.folder.View;
import prunelab.reports.text.Plural;

/** Fills a folder with the judged rows of an agenda. */
public final class Engine {
  /**
   * How it goes about that.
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
      @Nullable Function<RunFolder, Cluster> cluster,
      Planner planner) {}

  /** Gives the folder, once all input has proved good. */
  @FunctionalInterface
  public interface Place {
    RunFolder get() throws IOException;
  }

  /** The folder, and how many of its runs are wrong, failed or in dispute. */
  public record Swept(RunFolder folder, long faults) {}

  private Engine() {}

  /** The whole of a sweep. */
  public static Swept sweep(Agenda first, Place place, Options options) throws IOException {
    first.build();
    RunFolder folder = place.get();
    FolderOpener.requireRoom(folder, first.plan());
    try (FolderLock unused = folder.lock()) {
      Optional<Cluster> cluster =
          Optional.ofNullable(options.cluster()).map(of -> of.apply(folder));
      if (cluster.isPresent()) {
        cluster.get().prepare();
      }
      Optional<RunInfo> stored = folder.info();
      Agenda agenda =
          stored.isPresent() ? options.planner().resumed(first, stored.get().plan()) : first;
      if (stored.isPresent() || options.shard().count() > 1 || cluster.isPresent()) {
        agenda.leaveOutUnsteadyCode();
      }
      FolderOpener opener = new FolderOpener(options.redo(), Probe.changes(agenda, folder));
      Ledger ledger = opener.open(folder, Provenance.of(agenda, options));
      long reused = ledger.booked();
      if (cluster.isPresent()) {
        cluster.get().run(ledger, opener);
      }
      while (true) {
        ledger = Work.round(agenda, folder, ledger, options.jobs());
        // Faults come first: a larger plan would only bring more of them.
        Optional<Agenda> next =
            ledger.faults() > 0 ? Optional.empty() : options.planner().next(agenda, folder);
        if (next.isEmpty()) {
          break;
        }
        agenda = next.get();
        RunInfo grown = folder.info().orElseThrow();
        grown =
            grown.withPlan(PlanChange.between(grown, Provenance.of(agenda, options)).plan(false));
        folder.writeInfo(grown);
        ledger = Ledger.of(folder, grown);
      }
      for (Experiment experiment : agenda.experiments()) {
        new Estimates(experiment, folder, ledger).run(options.jobs());
        experiment.source().skipped().ifPresent(System.err::println);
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
