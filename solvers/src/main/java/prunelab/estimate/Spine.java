package prunelab.estimate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prunelab.search.Move;

/**
 * The nodes that every sample must hold: the paths to the solutions. With those, each other node
 * meets the bound that it would meet in the whole search, and the search ends where that would.
 */
class Spine extends Metered {
  /** A node of the spine. */
  static final class Joint {
    final Move move;
    final List<Joint> next = new ArrayList<>();

    /** Its place among the branches of its parent, as the estimated config makes them. */
    int place = -1;

    private int branches;
    private int followed;

    private Joint(Move move) {
      this.move = move;
    }
  }

  final Joint top = new Joint(Move.NONE);

  /** Where the guide gave up. Nothing is known of the tree to its right. */
  final @Nullable Joint end;

  private final Optional<String> optimum;
  private final List<Joint> path = new ArrayList<>(List.of(top));
  private boolean pastOptimum;
  private int unmet;

  Spine(
      List<List<Move>> solutions,
      @Nullable List<Move> stuckAt,
      Optional<String> optimum,
      StepMeter meter) {
    super(meter);
    this.optimum = optimum;
    solutions.forEach(this::add);
    end = stuckAt == null ? null : add(stuckAt);
    unmet = solutions.size();
  }

  private Joint add(List<Move> moves) {
    Joint joint = top;
    for (Move move : moves) {
      if (joint.next.isEmpty() || !joint.next.get(joint.next.size() - 1).move.equals(move)) {
        joint.next.add(new Joint(move));
      }
      joint = joint.next.get(joint.next.size() - 1);
    }
    return joint;
  }

  /** The moves to the node on this level of the run's path. */
  List<Move> pathTo(int level) {
    return path.subList(1, level + 1).stream().map(joint -> joint.move).toList();
  }

  /** Whether the run along it has met each solution that the guide found. */
  boolean wasFollowed() {
    return unmet == 0 && !meter.isSpent() && (end == null || end.place >= 0);
  }

  @Override
  public boolean branch(int parent, Move move) {
    meter.branch();
    if (move.isAttempt()) {
      if (pastOptimum) {
        throw new Halt();
      }
      pastOptimum = optimum.filter(answer -> Guide.seeks(move, answer)).isPresent();
    }
    while (path.size() > parent + 1) {
      path.remove(path.size() - 1);
    }
    Joint from = path.get(parent);
    int place = from.branches++;
    if (from.followed == from.next.size() || !from.next.get(from.followed).move.equals(move)) {
      return false;
    }
    Joint to = from.next.get(from.followed++);
    to.place = place;
    path.add(to);
    if (to == end) {
      throw new Halt();
    }
    return true;
  }

  @Override
  public void forcedBranch(int parent, Move move) {
    if (parent > 0) {
      throw new Unsound("its search does not announce its moves with search.tries");
    } else if (top.followed == top.next.size() || !top.next.get(top.followed).move.equals(move)) {
      top.next.add(top.followed, new Joint(move));
    }
    branch(parent, move);
  }

  @Override
  public void solution(int level) {

    unmet -= unmet > 0 ? 1 : 0;
  }
}
