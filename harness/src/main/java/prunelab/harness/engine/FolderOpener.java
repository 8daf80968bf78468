package prunelab.harness.engine;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import prunelab.harness.runner.Outputs;
import prunelab.reports.Report;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.Ledger;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.PlanChange;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Shell;

/**
 * Makes a folder that of a plan: a new one, or one that holds a part of the plan's rows.
 *
 * @param redo whether rows of other code are dropped, and not a reason to refuse
 * @param probed the changes to configs that no digest shows, in words
 */
public record FolderOpener(boolean redo, Map<PlanChange.Key, String> probed) {
  private static final int MOST_REASONS = 5;

  /**
   * Refuses a folder in which a run would need a name that somebody else's file has. It changes
   * nothing.
   */
  public static void requireRoom(RunFolder folder, Plan plan) throws IOException {
    OwnFiles files = folder.files();
    if (folder.info().isEmpty()) {
      files.requireFree(List.of(RunFolder.RESULTS));
      if (Files.exists(folder.results())) {
        throw new BadFolderException(
            folder.directory() + " has results but no " + RunFolder.INFO + "; name another folder");
      }
    } else if (!files.isListed()) {
      // Format 1 has no list, and what its report writes counts as ours.
      return;
    }
    files.requireFree(Report.fixedNames(plan));
    if (plan.suites().stream()
        .flatMap(suite -> suite.configs().stream())
        .anyMatch(config -> config.command() != null)) {
      files.requireFree(List.of(Outputs.FOLDER));
    }
  }

  /**
   * Keeps the rows that a fresh run would give too, and returns their ledger. Nothing changes
   * unless all of the folder has proved good. The caller holds its lock.
   */
  public Ledger open(RunFolder folder, RunInfo wanted) throws IOException {
    requireRoom(folder, wanted.plan());
    RunInfo stored = folder.info().orElse(null);
    if (stored == null) {
      folder.files().adopt(List.of(RunFolder.INFO, RunFolder.RESULTS));
      folder.writeInfo(wanted);
      return new Ledger(wanted.plan(), wanted.shard());
    }
    Outputs outputs = new Outputs(folder.directory().resolve(Outputs.FOLDER));
    boolean ownsOutputs = folder.files().isFree(Outputs.FOLDER);
    if (stored.format() > 1 && !folder.hasRows()) {
      if (ownsOutputs) {
        outputs.forgetAll();
      }
      // An earlier attempt failed at its start, so there is nothing that the plan could contradict.
      folder.writeInfo(wanted);
      return new Ledger(wanted.plan(), wanted.shard());
    }
    PlanChange change = PlanChange.between(stored, wanted);
    probed.forEach(change::add);
    requireLarger(folder, stored, wanted, change);
    if (!redo && !change.changes().isEmpty()) {
      throw new BadFolderException(
          "the rows in "
              + folder.directory()
              + " come from code that has changed since: "
              + some(change.changes())
              + ". Add --redo to replace those rows, or name another folder");
    }
    Ledger ledger = Ledger.of(folder, stored);
    if (!redo && change.hasUnrecordedCode()) {
      System.err.println(
          "prunelab: "
              + folder.directory()
              + " is of format 1, with no record of the code that made its rows. They are reused as they are; --redo would replace them.");
    }
    Report.adoptUnlisted(folder);
    folder.files().adopt(List.of(RunFolder.INFO, RunFolder.RESULTS));
    folder.files().requireFree(Report.fixedNames(wanted.plan()));
    if (ownsOutputs) {
      change.staleConfigs().forEach(outputs::forget);
    }
    RunInfo grown = wanted.after(stored, change.plan(redo));
    if (ledger.faults() > 0 || !change.changes().isEmpty() || !grown.plan().equals(stored.plan())) {
      carryOver(folder, stored.plan(), row -> change.carryOver(row, redo));
      ledger = Ledger.of(folder, grown);
    }
    if (ledger.booked() == 0) {
      grown = wanted.withCounters(stored.counters());
    } else if (ledger.open() > 0 && !grown.alsoOn(wanted.machine()).equals(grown)) {
      System.err.println(
          "prunelab: "
              + folder.directory()
              + " was started on another machine or JVM, so its times are not comparable");
      grown = grown.alsoOn(wanted.machine());
    }
    folder.writeInfo(grown);
    return ledger;
  }

  private static void requireLarger(
      RunFolder folder, RunInfo stored, RunInfo wanted, PlanChange change) {
    List<String> conflicts =
        stored.shard().equals(wanted.shard())
            ? change.conflicts()
            : List.of(
                "it is part "
                    + stored.shard()
                    + " of its plan, and this is part "
                    + wanted.shard());
    if (!conflicts.isEmpty()) {
      throw new BadFolderException(
          folder.directory()
              + " cannot grow into this plan: "
              + some(conflicts)
              + ". Ask for all that it has (it is from: prunelab "
              + Shell.quote(stored.command())
              + "), or name another folder");
    }
  }

  /** The saved faults of a config go with the last of its faulty rows. */
  private static void carryOver(RunFolder folder, Plan old, Function<Row, @Nullable Row> change)
      throws IOException {
    Set<String> cleared = new HashSet<>();
    old.suites()
        .forEach(
            suite ->
                suite
                    .configs()
                    .forEach(config -> cleared.add(FaultFiles.stem(suite.name(), config.name()))));
    folder.rewrite(
        row -> {
          Row kept = change.apply(row);
          if (kept != null && kept.isFault()) {
            cleared.remove(FaultFiles.stem(row.suite(), row.config()));
          }
          return kept;
        });
    folder
        .files()
        .remove(name -> cleared.contains(name.replaceFirst("-\\d+(\\.\\p{Alpha}\\w*)+$", "")));
  }

  /** The first few reasons, as a part of a sentence. */
  public static String some(List<String> reasons) {
    return reasons.stream().limit(MOST_REASONS).collect(joining("; "))
        + (reasons.size() > MOST_REASONS
            ? "; and " + (reasons.size() - MOST_REASONS) + " more"
            : "");
  }
}
