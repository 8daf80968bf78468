package prunelab.search;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One run's switches, counters and limits: all that a solver sees of the harness. A solver calls
 * {@link #enter} once for each node, asks {@link #uses} at each rule, and reports a branch that a
 * rule removed with {@link #cut}. A limit unwinds the solver from inside {@code enter} or {@link
 * #work}, so solvers hold no code for it. {@link #tries}, {@link #attempts} and {@link #found} tell
 * a {@link Listener} the rest; in a timed run the JIT drops them.
 */
public final class Search {
  /** The depth of a cut that comes before any node, or between two attempts. */
  public static final int ABOVE_ALL = Integer.MIN_VALUE;

  private static final int NODES_BETWEEN_CLOCK_READS = 2048;
  private static final int STEPS_BETWEEN_CLOCK_READS = 1 << 18;

  private final long switches;
  private final Limits limits;
  private final long[] cuts;
  private final long started = System.nanoTime();
  private final @Nullable TimeLimit timeLimit;
  private Map<String, Counter> counters = Map.of();
  final @Nullable Workspace workspace;
  @Nullable Trail trail;
  private long nodes;
  // The first node is a checkpoint too. A JIT that has seen only small searches would otherwise
  // leave that branch out, and throw its code away in the middle of the first large one.
  private long nextCheckpoint;
  private long stepsSinceClockRead;

  Search(long switches, Limits limits, @Nullable Workspace workspace) {
    this(
        switches,
        limits,
        workspace,
        limits.nanos() == Limits.UNLIMITED ? null : new TimeLimit(limits.nanos()));
  }

  private Search(
      long switches, Limits limits, @Nullable Workspace workspace, @Nullable TimeLimit timeLimit) {
    if (Pin.or(switches) != switches) {
      throw new IllegalStateException("this JVM is pinned to another config");
    }
    this.switches = switches;
    this.limits = limits;
    this.workspace = workspace;
    this.timeLimit = timeLimit;
    cuts = new long[Long.SIZE - Long.numberOfLeadingZeros(switches & ~Config.TUNED)];
  }

  /** Whether the problem should use its tuned solver. */
  public boolean isTuned() {
    return (Pin.or(switches) & Config.TUNED) != 0;
  }

  /**
   * The table of this class that an earlier case of the same file has left, or else the fresh one.
   */
  public <T> T shared(Class<T> type, T fresh) {
    Object earlier = workspace == null ? null : workspace.tables.putIfAbsent(type, fresh);
    return earlier == null ? fresh : type.cast(earlier);
  }

  /**
   * A search for the calling thread, under the same time limit. A run with a workspace has no node
   * limit.
   */
  Search branch() {
    return new Search(switches, limits, null, timeLimit == null ? null : timeLimit.shared());
  }

  synchronized void join(Search branch) {
    nodes += branch.nodes;
    branch.counts().forEach((name, count) -> counter(name).add(count));
    nextCheckpoint = nodes;
  }

  /** Whether the technique is switched on. */
  public boolean uses(Technique technique) {
    return (Pin.or(switches) & technique.bit()) != 0;
  }

  /**
   * Counts a node of a recursive search. A child's depth must be greater than its parent's, unless
   * {@link #tries} has named that parent. Pass a number that the search holds anyway.
   */
  public void enter(int depth) {
    enter();
    if (Pin.isUnset() && trail != null) {
      trail.enter(depth);
    }
  }

  /**
   * Announces a move from the node at this depth, and tells whether to make it. That is always so,
   * except in an estimate, which goes on as if the move had failed. The next node must be the
   * move's.
   *
   * @param words a format for the number, such as {@code 1/%d}
   */
  public boolean tries(int depth, String words, long number) {
    return tries(depth, words, number, 0);
  }

  /**
   * The same for a move that takes two numbers to tell from others, such as a digit and its cell.
   */
  public boolean tries(int depth, String words, long number, long second) {
    return !Pin.isUnset()
        || trail == null
        || trail.branch(depth, new Move(words, number, second, false));
  }

  /**
   * As {@link #tries}, for the root of a tree that looks for this answer, as in iterative
   * deepening.
   */
  public boolean attempts(String words, long answer) {
    return !Pin.isUnset()
        || trail == null
        || trail.branch(ABOVE_ALL, new Move(words, answer, 0, true));
  }

  /** Reports that the latest node is a solution, and better than any before it. Returns true. */
  public boolean found() {
    if (Pin.isUnset() && trail != null) {
      trail.solution();
    }
    return true;
  }

  /** Reports that the state of this number joins the queue. */
  public void queue(long state) {
    if (Pin.isUnset() && trail != null) {
      trail.listener.queued(new Move("%d", state, 0, false));
    }
  }

  /** Counts a state that was taken from a queue. The level serves only to draw a profile. */
  public void take(int level) {
    enter();
    if (Pin.isUnset() && trail != null) {
      trail.take(level);
    }
  }

  /**
   * Names the next node, where nothing else does. A queue's state has the number that it joined
   * with.
   */
  public void label(String words, long number) {
    if (Pin.isUnset() && trail != null) {
      trail.name(new Move(words.replace("%", "%%") + "%d", number, 0, false));
    }
  }

  /** The same without a number. */
  public void label(String words) {
    if (Pin.isUnset() && trail != null) {
      trail.name(new Move(words.replace("%", "%%"), 0, 0, false));
    }
  }

  /** Counts a node that has no place in a picture. */
  public void enter() {
    if (nodes == nextCheckpoint) {
      checkpoint();
    }
    nodes++;
  }

  /**
   * Counts a cut. Returns false, so that a failing branch can end in {@code return search.cut(…)}.
   */
  public boolean cut(Technique technique, int depth) {
    cut(technique, depth, 1);
    return false;
  }

  /** Counts several branches, or none, as cut at the node of that depth. */
  public void cut(Technique technique, int depth, int branches) {
    // The listener comes first, so that the depth is dead by the bounds check and takes no
    // register.
    if (Pin.isUnset() && trail != null && branches > 0) {
      trail.cut(technique, depth);
    }
    cuts[technique.ordinal()] += branches;
  }

  /** Counts a batch of nodes. */
  public void enterMany(int batch) {
    while (nodes + batch > nextCheckpoint) {
      long before = nodes;
      nodes = nextCheckpoint;
      checkpoint();
      nodes = before;
    }
    nodes += batch;
  }

  /** Announces a long stretch of work without nodes, so that the time limit still holds. */
  public void work(long steps) {
    if (Pin.isUnset() && trail != null) {
      trail.listener.work(steps);
    }
    stepsSinceClockRead += steps;
    if (stepsSinceClockRead >= STEPS_BETWEEN_CLOCK_READS) {
      readClock();
    }
  }

  /**
   * The run's counter of this name, which gets a column of that name in {@code results.csv}. Ask
   * for it once, outside the hot loop.
   */
  public Counter counter(String name) {
    if (counters.isEmpty()) {
      counters = new HashMap<>();
    }
    return counters.computeIfAbsent(name, first -> new Counter());
  }

  /** The nodes entered so far. */
  public long nodes() {
    return nodes;
  }

  long[] cuts() {
    return cuts;
  }

  Map<String, Long> counts() {
    if (counters.isEmpty()) {
      return Map.of();
    }
    Map<String, Long> counts = new TreeMap<>();
    counters.forEach((name, counter) -> counts.put(name, counter.count));
    return counts;
  }

  boolean isOverTime() {
    return timeLimit != null && timeLimit.isOver();
  }

  long elapsedNanos() {
    return System.nanoTime() - started;
  }

  private void checkpoint() {
    if (nodes == limits.nodes()) {
      throw new LimitReached(End.NODE_LIMIT);
    }
    readClock();
    nextCheckpoint = Math.min(limits.nodes(), nodes + NODES_BETWEEN_CLOCK_READS);
  }

  private void readClock() {
    stepsSinceClockRead = 0;
    if (isOverTime()) {
      throw new LimitReached(End.TIME_LIMIT);
    }
  }

  /** Thrown at most once on each thread of a run. */
  static final class LimitReached extends RuntimeException {
    final End end;

    LimitReached(End end) {
      super(null, null, false, false);
      this.end = end;
    }
  }
}
