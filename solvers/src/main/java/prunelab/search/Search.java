package prunelab.search;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One run's switches, counters and limits: all that a solver sees of the harness. A solver calls
 * {@link #enter} once for each node, asks {@link #uses} at each rule, and reports a branch that a
 * rule removed with {@link #cut}. A limit unwinds the solver from inside {@code enter}, so solvers
 * hold no code for it.
 */
public final class Search {
  private static final int NODES_BETWEEN_CLOCK_READS = 2048;
  private static final int STEPS_BETWEEN_CLOCK_READS = 1 << 18;

  private final long switches;
  private final Limits limits;
  private final long[] cuts;
  private final long started = System.nanoTime();
  private final @Nullable TimeLimit timeLimit;
  private Map<String, Counter> counters = Map.of();
  final @Nullable Workspace workspace;
  @Nullable Tracer tracer;
  private String label = "";
  private boolean atSameDepth;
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
   * Counts a node of a recursive search. The depth serves only to draw the tree: a child's must be
   * greater than its parent's, and that is all. Pass a number that the search holds anyway. The JIT
   * drops the tracing, but keeps a computed argument in a register, which can slow a tight loop.
   */
  public void enter(int depth) {
    if (Pin.isUnset() && tracer != null && nodes < limits.nodes()) {
      tracer.node(2 * depth + (atSameDepth ? 1 : 0), label);
      label = "";
      atSameDepth = false;
    }
    enter();
  }

  /** Counts a state that was taken from a queue. The level serves only to draw a profile. */
  public void take(int level) {
    if (Pin.isUnset() && tracer != null && nodes < limits.nodes()) {
      tracer.state(level);
    }
    enter();
  }

  /** Names the move to the next node, for a picture of the tree. */
  public void label(String words, long number) {
    if (Pin.isUnset() && tracer != null) {
      label = words + number;
    }
  }

  /** Names a move that has no number. */
  public void label(String words) {
    if (Pin.isUnset() && tracer != null) {
      label = words;
    }
  }

  /** Names a move that keeps the depth, and yet leads to a child. Two may not follow each other. */
  public void labelAtSameDepth(String words) {
    if (Pin.isUnset() && tracer != null) {
      label = words;
      atSameDepth = true;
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
    // Tracing comes first, so that the depth is dead by the bounds check and takes no register.
    if (Pin.isUnset() && tracer != null && branches > 0) {
      tracer.cut(technique, 2 * depth + 1);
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

  /** Thrown at most once in a run. */
  static final class LimitReached extends RuntimeException {
    final End end;

    LimitReached(End end) {
      super(null, null, false, false);
      this.end = end;
    }
  }
}
