package prunelab.harness.sweep;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Shard;
import prunelab.reports.folder.Status;
import prunelab.reports.folder.Suite;

/**
 * Which runs of a plan are settled. It takes one bit for each, and can be rebuilt from a folder's
 * rows.
 */
public final class Ledger {
  private final Map<String, Page> pages = new HashMap<>();
  private long open;
  private long faults;

  /** The ledger of a plan of which nothing has run. */
  Ledger(Plan plan, Shard shard) {
    for (Suite suite : plan.suites()) {
      Page page = new Page(suite, shard);
      pages.put(suite.name(), page);
      open += (long) shard.share(page.instances) * page.configs.size() * page.repeats;
    }
  }

  /**
   * What a folder has done of the plan in its {@code run.json}. Ask only while you hold its lock.
   */
  public static Ledger of(RunFolder folder, RunInfo info) throws IOException {
    Ledger ledger = new Ledger(info.plan(), info.shard());
    if (Files.exists(folder.results())) {
      folder.dropTornRow();
      folder.forEachRow(
          row -> {
            if (!ledger.book(row)) {
              throw new BadFolderException(
                  folder.results()
                      + ": the run of "
                      + row.config()
                      + " on "
                      + row.origin().instance()
                      + ", repeat "
                      + row.repeat()
                      + ", stands twice or is not in the plan of run.json");
            }
          });
    }
    return ledger;
  }

  /** The runs that are left, if none of them hits a limit. */
  public synchronized long open() {
    return open;
  }

  /** The runs that were wrong or failed. */
  public synchronized long faults() {
    return faults;
  }

  synchronized boolean isOpen(Suite suite, int instance, int config, int repeat) {
    Page page = requireNonNull(pages.get(suite.name()));
    return page.shard.holds(instance) && !page.settled.get(page.bit(instance, config, repeat));
  }

  /**
   * Books a run, and tells whether it was expected. One that did not solve settles the later
   * repeats too.
   */
  synchronized boolean book(Row row) {
    Page page = pages.get(row.suite());
    if (page == null) {
      return false;
    }
    int instance = page.indexOf(row.origin().instance());
    Integer config = page.configs.get(row.config());
    if (instance < 0
        || !page.shard.holds(instance)
        || config == null
        || row.repeat() < 1
        || row.repeat() > page.repeats) {
      return false;
    }
    int first = page.bit(instance, config, row.repeat());
    if (page.settled.get(first)) {
      return false;
    }
    int last = row.status() == Status.SOLVED ? first : page.bit(instance, config, page.repeats);
    for (int bit = first; bit <= last; bit++) {
      open -= page.settled.get(bit) ? 0 : 1;
      page.settled.set(bit);
    }
    faults += row.status().failed() ? 1 : 0;
    return true;
  }

  /** The part for one suite. */
  private static final class Page {
    /** Instances whose names differ only in the number after {@code #}. */
    private record Stretch(int start, int count) {}

    final Shard shard;
    final int repeats;
    final Map<String, Integer> configs = new HashMap<>();
    final Map<String, Stretch> stretches = new HashMap<>();
    final BitSet settled = new BitSet();
    int instances;

    Page(Suite suite, Shard shard) {
      this.shard = shard;
      repeats = suite.method().repeats();
      suite.configs().forEach(config -> configs.put(config.name(), configs.size()));
      suite
          .batches()
          .forEach(batch -> batch.sizes().forEach(size -> add(batch.name(size), batch.count())));
      suite.inputs().forEach(input -> add(input.file(), input.cases()));
    }

    private void add(String name, int count) {
      stretches.put(name, new Stretch(instances, count));
      instances += count;
    }

    /** The instance's index, or -1 for a name that the suite does not have. */
    int indexOf(String instance) {
      int hash = instance.lastIndexOf('#');
      Stretch stretch = stretches.get(instance.substring(0, Math.max(0, hash)));
      try {
        int number = Integer.parseInt(instance.substring(hash + 1));
        return stretch == null || number < 1 || number > stretch.count
            ? -1
            : stretch.start + number - 1;
      } catch (NumberFormatException foreign) {
        return -1;
      }
    }

    int bit(int instance, int config, int repeat) {
      return (instance * configs.size() + config) * repeats + repeat - 1;
    }
  }
}
