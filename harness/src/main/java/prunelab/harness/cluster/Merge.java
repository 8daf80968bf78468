package prunelab.harness.cluster;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import prunelab.harness.sweep.Ledger;
import prunelab.harness.sweep.Sweep;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.FolderLock;
import prunelab.reports.folder.ResultsWriter;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Shard;

/** Joins the finished shards of one plan into the folder that a single run would have left. */
public final class Merge {
  private final SortedMap<Integer, RunFolder> shards = new TreeMap<>();
  private final Set<String> cutColumns = new LinkedHashSet<>();
  private final RunInfo whole;
  private long faults;

  /** Reads the shards, and refuses them unless they are all there, finished, and of one plan. */
  public Merge(List<RunFolder> folders) throws IOException {
    RunInfo first = infoOf(folders.get(0));
    RunInfo joined = first.withShard(Shard.WHOLE);
    List<String> gaps = new ArrayList<>();
    for (RunFolder folder : folders) {
      RunInfo info = infoOf(folder);
      if (!info.plan().sameRunsAs(first.plan()) || info.shard().count() != first.shard().count()) {
        throw new BadFolderException(
            folder.directory() + " is no shard of the same plan as " + folders.get(0).directory());
      }
      RunFolder twin = shards.put(info.shard().number(), folder);
      if (twin != null) {
        throw new BadFolderException(
            twin.directory() + " and " + folder.directory() + " are both shard " + info.shard());
      }
      Ledger ledger = ledgerOf(folder, info);
      faults += ledger.faults();
      if (ledger.open() > 0) {
        gaps.add("shard " + info.shard() + " in " + folder.directory() + " is unfinished");
      } else {
        cutColumns.addAll(folder.cuttingTechniques());
      }
      for (RunInfo.Machine machine : info.machines()) {
        joined = joined.alsoOn(machine);
      }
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

  static Ledger ledgerOf(RunFolder folder, RunInfo info) throws IOException {
    try (FolderLock unused = folder.lock()) {
      return Ledger.of(folder, info);
    }
  }

  private static RunInfo infoOf(RunFolder folder) throws IOException {
    return folder
        .info()
        .orElseThrow(
            () ->
                new BadFolderException(
                    folder.directory() + ": expected the folder of a shard, with a run.json"));
  }

  /**
   * Writes the rows in one step. The caller holds the folder's lock. Returns the number of faults.
   */
  public long into(RunFolder out) throws IOException {
    RunInfo stored = Sweep.adopt(out, whole);
    if (Files.exists(out.results())) {
      throw new BadFolderException(out.directory() + " holds results already; name another folder");
    }
    out.writeInfo(whole.withCommand(stored.command()));
    if (!whole.otherMachines().isEmpty()) {
      System.err.println(
          "prunelab: the shards ran on different hardware or JVMs, so times are comparable only within an instance");
    }
    RunFolder draft = new RunFolder(out.directory().resolve(".merging"));
    Files.deleteIfExists(draft.results());
    try (ResultsWriter rows = draft.append(List.copyOf(cutColumns))) {
      for (RunFolder shard : shards.values()) {
        shard.forEachRow(row -> copy(row, rows));
        copyFaults(shard, out);
      }
    }
    Files.move(draft.results(), out.results(), StandardCopyOption.ATOMIC_MOVE);
    Files.delete(draft.directory());
    return faults;
  }

  private static void copy(Row row, ResultsWriter rows) {
    try {
      rows.write(row);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static void copyFaults(RunFolder shard, RunFolder out) throws IOException {
    if (Files.isDirectory(shard.faults())) {
      try (Stream<Path> files = Files.list(shard.faults())) {
        for (Path file : files.toList()) {
          Files.copy(
              file,
              Files.createDirectories(out.faults()).resolve(file.getFileName()),
              StandardCopyOption.REPLACE_EXISTING);
        }
      }
    }
  }
}
