package prunelab.harness.cluster;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import prunelab.harness.engine.FolderOpener;
import prunelab.harness.runner.Outputs;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.FolderLock;
import prunelab.reports.folder.Ledger;
import prunelab.reports.folder.LongAnswers;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.PlanChange;
import prunelab.reports.folder.ResultsWriter;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Shard;
import prunelab.reports.folder.Suite;

/** Joins the finished shards of one plan into the folder that a single run would have left. */
public final class Merge {
  private final SortedMap<Integer, RunFolder> shards = new TreeMap<>();
  private final RunInfo whole;

  /**
   * Reads the shards, and refuses them unless they are all there, finished, and of one plan and
   * code.
   */
  public Merge(List<RunFolder> folders) throws IOException {
    RunInfo first = infoOf(folders.get(0));
    RunInfo joined = first.withShard(Shard.WHOLE);
    List<String> gaps = new ArrayList<>();
    RunFolder standard = folders.get(0);
    for (RunFolder folder : folders) {
      RunInfo info = infoOf(folder);
      requireAlike(folder, info, standard, infoOf(standard));
      // A shard of format 1 knows nothing of its code, so a later one sets the standard.
      standard = info.format() > infoOf(standard).format() ? folder : standard;
      RunFolder twin = shards.put(info.shard().number(), folder);
      if (twin != null) {
        throw new BadFolderException(
            twin.directory() + " and " + folder.directory() + " are both shard " + info.shard());
      }
      if (!Ledger.of(folder, info).isFinished()) {
        gaps.add("shard " + info.shard() + " in " + folder.directory() + " is unfinished");
      }
      joined = withCountersAndMachines(joined, info);
    }
    IntStream.rangeClosed(1, first.shard().count())
        .filter(number -> !shards.containsKey(number))
        .forEach(
            number -> gaps.add("shard " + number + "/" + first.shard().count() + " is missing"));
    if (!gaps.isEmpty()) {
      throw new BadFolderException("cannot merge: " + String.join(", ", gaps));
    }
    whole = joined;
  }

  private static RunInfo withCountersAndMachines(RunInfo info, RunInfo other) {
    RunInfo joined = info.withCounters(other.counters());
    for (RunInfo.Machine machine : other.machines()) {
      joined = joined.alsoOn(machine);
    }
    return joined;
  }

  private static void requireAlike(
      RunFolder folder, RunInfo info, RunFolder other, RunInfo otherInfo) {
    if (info.shard().count() != otherInfo.shard().count()) {
      throw new BadFolderException(
          folder.directory()
              + " is shard "
              + info.shard()
              + ", but "
              + other.directory()
              + " is shard "
              + otherInfo.shard());
    }
    PlanChange change = requireLarger(folder, info, other, otherInfo);
    requireLarger(other, otherInfo, folder, info);
    if (!change.changes().isEmpty() || change.rereads()) {
      throw new BadFolderException(
          "cannot merge: "
              + folder.directory()
              + " and "
              + other.directory()
              + " were made by different code: "
              + (change.changes().isEmpty()
                  ? Suite.Config.READING
                  : FolderOpener.some(change.changes()))
              + ". Run the older one again with --redo");
    }
  }

  private static PlanChange requireLarger(
      RunFolder from, RunInfo fromInfo, RunFolder to, RunInfo toInfo) {
    PlanChange change = PlanChange.between(fromInfo, toInfo);
    if (!change.conflicts().isEmpty()) {
      throw new BadFolderException(
          from.directory()
              + " is no shard of the same plan as "
              + to.directory()
              + ": "
              + FolderOpener.some(change.conflicts()));
    }
    return change;
  }

  private static RunInfo infoOf(RunFolder folder) throws IOException {
    return folder
        .info()
        .orElseThrow(
            () ->
                new BadFolderException(
                    folder.directory() + ": expected the folder of a shard, with a run.json"));
  }

  /** Fills a new folder, or one in which the same merge was interrupted. Returns its faults. */
  public long into(RunFolder out) throws IOException {
    FolderOpener.requireRoom(out, whole.plan());
    try (FolderLock unused = out.lock()) {
      Optional<RunInfo> earlier =
          out.info()
              .filter(
                  info ->
                      !info.started().equals(whole.started())
                          || !info.command().equals(whole.command()));
      if (earlier.isPresent() && Ledger.of(out, earlier.get()).open() == 0) {
        throw new BadFolderException(
            out.directory() + " holds results already; name another folder");
      }
      Ledger ledger = new FolderOpener(false, Map.of()).open(out, whole);
      into(out, ledger);
      return ledger.faults();
    }
  }

  /** Adds the rows that an opened folder lacks. The caller holds its lock. */
  void into(RunFolder out, Ledger ledger) throws IOException {
    out.writeInfo(withCountersAndMachines(out.info().orElseThrow(), whole));
    if (!whole.otherMachines().isEmpty()) {
      System.err.println(
          "prunelab: the shards ran on different hardware or JVMs, so times are comparable only within an instance");
    }
    OwnFiles files = out.files();
    try (ResultsWriter rows = out.append()) {
      for (RunFolder shard : shards.values()) {
        shard.forEachWholeRow(
            row -> {
              if (ledger.book(row)) {
                write(row, rows);
              }
            });
        copyFaults(shard, files);
        for (String kept : List.of(Outputs.FOLDER, LongAnswers.FOLDER)) {
          Path from = shard.directory().resolve(kept);
          if (Files.isDirectory(from)) {
            FileUtils.copyDirectory(from.toFile(), files.claim(kept).toFile());
          }
        }
      }
    }
  }

  static void write(Row row, ResultsWriter rows) {
    try {
      rows.write(row);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static void copyFaults(RunFolder shard, OwnFiles out) throws IOException {
    Path faults = shard.directory().resolve(RunFolder.FAULTS);
    if (Files.isDirectory(faults)) {
      Map<String, byte[]> copies = new HashMap<>();
      try (Stream<Path> files = Files.list(faults)) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          copies.put(RunFolder.FAULTS + "/" + file.getFileName(), Files.readAllBytes(file));
        }
      }
      out.write(copies);
    }
  }
}
