package prunelab.reports.folder;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Which runs of a plan are settled. It takes one bit for each, and is rebuilt from the rows. */
public final class Ledger {
  private final Map<String, Book> books = new HashMap<>();
  private final Shard shard;
  private long open;
  private long booked;
  private long faults;
  private long pending;

  /** The ledger of a plan of which nothing has run. */
  public Ledger(Plan plan, Shard shard) {
    this.shard = shard;
    for (Suite suite : plan.suites()) {
      Book book = new Book(suite);
      books.put(suite.name(), book);
      open += (long) shard.share(book.instances.count()) * book.configs.size() * book.repeats;
      Ablation ablation = plan.ablation();
      if (ablation != null && ablation.ordersEach() > 0) {
        book.instances.names().forEach(instance -> settleOtherHands(book, ablation, instance));
      }
    }
  }

  /** A subset that is in none of an instance's orders does not run on it. */
  private void settleOtherHands(Book book, Ablation ablation, String instance) {
    int index = book.instances.indexOf(instance);
    if (shard.holds(index)) {
      book.settled.set(book.bit(index, 0, 1), book.bit(index + 1, 0, 1));
      open -= (long) book.configs.size() * book.repeats;
      for (long subset : ablation.subsetsOf(ablation.handOf(instance))) {
        Integer config = book.configs.get(ablation.configs().get(subset));
        if (config != null) {
          book.settled.clear(book.bit(index, config, 1), book.bit(index, config + 1, 1));
          open += book.repeats;
        }
      }
    }
  }

  /** What a folder has done of its plan. It refuses a row that is not part of that. */
  public static Ledger of(RunFolder folder, RunInfo info) throws IOException {
    Ledger ledger = new Ledger(info.plan(), info.shard());
    folder.forEachWholeRow(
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
    return ledger;
  }

  /** The runs that are left, if none of them hits a limit. */
  public synchronized long open() {
    return open;
  }

  /** The runs that have a row. */
  public synchronized long booked() {
    return booked;
  }

  /** The answers that have yet to be judged. */
  public synchronized long pending() {
    return pending;
  }

  public synchronized boolean isFinished() {
    return open == 0 && pending == 0;
  }

  /** The runs that were wrong, failed or are in dispute. */
  public synchronized long faults() {
    return faults;
  }

  /** The instance and the config are indices into the suite's. */
  public synchronized boolean isOpen(String suite, int instance, int config, int repeat) {
    Book book = requireNonNull(books.get(suite));
    return shard.holds(instance) && !book.settled.get(book.bit(instance, config, repeat));
  }

  /** Whether some run of a config has a row. */
  public synchronized boolean hasRows(String suite, String config) {
    return requireNonNull(books.get(suite)).started.contains(config);
  }

  /** The index of a row's instance in its suite, or -1 if the plan has no such instance. */
  public int instanceOf(Row row) {
    Book book = books.get(row.suite());
    return book == null ? -1 : book.instances.indexOf(row.origin().instance());
  }

  /**
   * Books a run, and tells whether it was expected. One that did not solve settles the later
   * repeats too, unless it was stopped and they have other seeds.
   */
  public synchronized boolean book(Row row) {
    Book book = books.get(row.suite());
    int instance = instanceOf(row);
    Integer config = book == null ? null : book.configs.get(row.config());
    if (book == null
        || config == null
        || instance < 0
        || !shard.holds(instance)
        || row.repeat() < 1
        || row.repeat() > book.repeats) {
      return false;
    }
    int first = book.bit(instance, config, row.repeat());
    if (book.rows.get(first)) {
      return false;
    }
    book.rows.set(first);
    book.started.add(row.config());
    int last =
        row.status() == Status.SOLVED || (book.seeded && row.status().stopped())
            ? first
            : book.bit(instance, config, book.repeats);
    for (int bit = first; bit <= last; bit++) {
      open -= book.settled.get(bit) ? 0 : 1;
      book.settled.set(bit);
    }
    booked++;
    faults += row.isFault() ? 1 : 0;
    pending += row.evidence() == Evidence.PENDING ? 1 : 0;
    return true;
  }

  /** The part for one suite. */
  private static final class Book {
    final int repeats;
    final boolean seeded;
    final Numbering instances;
    final Map<String, Integer> configs = new HashMap<>();
    final Set<String> started = new HashSet<>();
    final BitSet rows = new BitSet();
    final BitSet settled = new BitSet();

    Book(Suite suite) {
      repeats = suite.method().repeats();
      seeded = suite.seeded();
      instances = new Numbering(suite);
      suite.configs().forEach(config -> configs.put(config.name(), configs.size()));
    }

    int bit(int instance, int config, int repeat) {
      return (instance * configs.size() + config) * repeats + repeat - 1;
    }
  }
}
