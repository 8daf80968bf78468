package prunelab.estimate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import prunelab.search.Move;

/**
 * One unbiased estimate, by stochastic enumeration (Rubinstein): level by level, it keeps a few
 * thousand weighted nodes. A search cannot be copied or resumed, so each level runs it again from
 * the top, with every move left out that leads to no kept node.
 */
final class Sample extends Metered {
  private static final double MOST_NODES = 1e300;
  private static final int STEPS_A_CANDIDATE = 200;

  /**
   * Of a node's later branches, ever fewer become candidates: about so many between two powers of
   * 2.
   */
  private static final int BRANCHES_TAKEN_WHOLE = 64;

  final Tally tally = new Tally();
  private final Spine spine;
  private final boolean solutionsMatter;
  private final int width;
  private final SplittableRandom random;
  private final Node top;
  private List<Node> candidates = new ArrayList<>();

  private Visit[] path = new Visit[0];
  private int level;
  private int deepest;

  /** The levels that had more nodes than it could keep. */
  final BitSet thinned = new BitSet();

  /** How far a run has got among the branches of a node on its path. */
  private static final class Visit {
    Node node;
    int branches;
    int child;
    int wanted;

    Visit(Node node) {
      this.node = node;
    }

    void start(Node visited) {
      node = visited;
      branches = 0;
      child = -1;
      advance();
    }

    void advance() {
      do {
        child++;
      } while (child < node.children.size() && !node.children.get(child).isWorthAVisit());
      wanted = child < node.children.size() ? node.children.get(child).place : -1;
    }
  }

  Sample(
      Spine spine, boolean solutionsMatter, int width, SplittableRandom random, StepMeter meter) {
    super(meter);
    this.spine = spine;
    this.solutionsMatter = solutionsMatter;
    this.width = width;
    this.random = random;
    top = new Node(null, 0, Move.NONE, null, spine.top, 1);
    grow(top, spine.top, 0);
  }

  private void grow(Node node, Spine.Joint joint, int nodeLevel) {
    for (Spine.Joint next : joint.next) {
      if (next.place >= 0) {
        Node child = child(node, nodeLevel + 1, next.place, next.move, next, 1);
        child.join();
        grow(child, next, nodeLevel + 1);
      }
    }
  }

  /** Counts a node and all that it stands for. */
  private Node child(
      Node parent,
      int childLevel,
      int place,
      Move move,
      Spine.@Nullable Joint joint,
      double weight) {
    Tally.Account account =
        Tally.isTopLevel(childLevel, move, parent.account)
            ? tally.account(place, move)
            : parent.account;
    tally.add(childLevel, account, weight);
    return new Node(parent, place, move, account, joint, weight);
  }

  /**
   * Tells whether it has reached the bottom of the tree. If not, the tally is that of the upper
   * levels.
   */
  boolean take(Replay<?> replay) {
    List<Node> kept = List.of();
    for (level = 0; !kept.isEmpty() || level <= deepest; level++) {
      candidates = new ArrayList<>();
      visit(0, top);
      replay.run(this);
      if (meter.isSpent() || tally.total() > MOST_NODES) {
        return false;
      }
      if (candidates.size() > width) {
        thinned.set(level);
      }
      candidates = Thinning.of(candidates, width, random);
      candidates.forEach(Node::join);
      kept.forEach(Node::retire);
      kept = candidates;
    }
    return true;
  }

  private void visit(int at, Node node) {
    if (at == path.length) {
      path = Arrays.copyOf(path, at + 1);
      path[at] = new Visit(node);
    }
    path[at].start(node);
    deepest = Math.max(deepest, at);
  }

  @Override
  public boolean branch(int parent, Move move) {
    meter.branch();
    Visit from = path[parent];
    int place = from.branches++;
    if (parent == level) {
      from.node.branches = from.branches;
    } else if (parent < level && place >= from.node.branches) {
      throw changed();
    }
    if (place == from.wanted) {
      Node to = from.node.children.get(from.child);
      if (to.kin != from.node.kinAfter(move)) {
        throw changed();
      } else if (to.joint != null && to.joint == spine.end) {
        throw new Halt();
      }
      from.advance();
      visit(parent + 1, to);
      meter.node(parent + 1);
      return true;
    }
    int stride = Integer.highestOneBit(1 + place / BRANCHES_TAKEN_WHOLE);
    if (parent == level && stride > 1) {
      thinned.set(level);
    }
    if (parent == level && (stride == 1 || random.nextInt(stride) == 0)) {
      meter.spend(STEPS_A_CANDIDATE);
      candidates.add(child(from.node, level + 1, place, move, null, stride * from.node.weight));
    }
    return false;
  }

  @Override
  public void forcedBranch(int parent, Move move) {
    if (parent > 0 || !branch(parent, move)) {
      throw new Unsound("its search does not announce all of its moves with search.tries");
    }
  }

  @Override
  public void failure(int left) {
    if (left < level && path[left].branches < path[left].node.branches) {
      throw changed();
    }
  }

  @Override
  public void solution(int at) {
    if (solutionsMatter && path[at].node.joint == null) {
      throw new Unsound(
          "its search finds a solution that its guide missed, so some rule is unsound or changes the order of moves");
    }
  }

  private static Unsound changed() {
    return new Unsound("the moves of a node depend on what was searched before it, as with a memo");
  }
}
