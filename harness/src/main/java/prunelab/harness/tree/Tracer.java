package prunelab.harness.tree;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import prunelab.reports.tree.Branch;
import prunelab.reports.tree.Stage;
import prunelab.reports.tree.Trace;
import prunelab.search.Listener;
import prunelab.search.Move;
import prunelab.search.Scene;
import prunelab.search.Technique;

/** Records one search, for a picture and a page. */
final class Tracer implements Listener {
  /** Beyond this a picture shows nothing more, and a page gets slow. */
  static final int MOST_NODES = 200_000;

  final Branch root = new Branch("");
  final List<Branch> visits = new ArrayList<>();
  final List<Trace.Waiting> queue = new ArrayList<>();
  final SortedMap<Integer, Long> levels = new TreeMap<>();
  private final Scene scene;
  private final List<Branch> path = new ArrayList<>(List.of(root));
  private final List<Move> moves = new ArrayList<>();

  /** A state may wait more than once. Its latest entry is its best, and leaves first. */
  private final Map<Move, Deque<Trace.Waiting>> waiting = new HashMap<>();

  private boolean isFull;

  Tracer(Scene scene) {
    this.scene = scene;
  }

  @Override
  public void node(int level, Move move) {
    path.subList(level, path.size()).clear();
    moves.subList(level - 1, moves.size()).clear();
    moves.add(move);
    path.add(visit(path.get(level - 1), moves));
  }

  @Override
  public void queued(Move state) {
    if (!isFull) {
      Trace.Waiting entry = new Trace.Waiting(mark(List.of(state)), visits.size());
      queue.add(entry);
      waiting.computeIfAbsent(state, first -> new ArrayDeque<>(1)).push(entry);
    }
  }

  @Override
  public void taken(int level, Move state) {
    levels.merge(level, 1L, Long::sum);
    isFull = visits.size() == MOST_NODES;
    if (!isFull) {
      Optional<Trace.Waiting> entry = Optional.ofNullable(waiting.get(state)).map(Deque::poll);
      path.set(
          0,
          visit(
              entry
                  .filter(known -> known.from > 0)
                  .map(known -> visits.get(known.from - 1))
                  .orElse(root),
              List.of(state)));
      entry.ifPresent(known -> known.until = visits.size());
    }
  }

  @Override
  public void cut(int level, Technique technique) {
    List<String> cuts = path.get(level).cuts;
    if (!isFull && !cuts.contains(technique.id())) {
      cuts.add(technique.id());
    }
  }

  @Override
  public void solution(int level) {
    path.get(level).isSolution |= !isFull;
  }

  private Branch visit(Branch parent, List<Move> way) {
    Move move = Scene.last(way);
    // A state that nobody has named, as in a search for bounds, has no place in the picture.
    Stage.Mark mark = !levels.isEmpty() && move.equals(Move.NONE) ? null : mark(way);
    // A state's number means nothing to a reader.
    Branch branch = new Branch(levels.isEmpty() || mark == null ? move.text() : mark.text());
    branch.move = move.equals(Move.NONE) ? null : move;
    branch.mark = mark;
    parent.children.add(branch);
    visits.add(branch);
    return branch;
  }

  private Stage.@Nullable Mark mark(List<Move> way) {
    Scene.Mark mark = scene.marker().of(way);
    return mark == null
        ? null
        : new Stage.Mark(mark.place(), mark.text(), mark.share(), mark.note());
  }
}
