package prunelab.estimate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import prunelab.search.Move;
import prunelab.search.Technique;

/**
 * Catches a memo that nobody declared. It notes a cut of each technique early in the search, and
 * goes straight to that node again. A cut that is gone then has depended on the nodes before it.
 */
final class MemoCheck extends Guide {
  private static final double STEPS = 2e6;

  /** A node, and how many solutions came before its cut. */
  private record Cut(List<Move> path, int solutions) {}

  private final Map<Technique, Cut> latest = new LinkedHashMap<>();

  private MemoCheck() {
    super(new StepMeter(STEPS), Optional.empty());
  }

  /** A technique whose cuts depend on what was searched before, if one shows. */
  static Optional<Technique> on(Replay<?> replay) {
    MemoCheck check = new MemoCheck();
    replay.run(check);
    return check.latest.entrySet().stream()
        .filter(cut -> !check.recurs(replay, cut.getKey(), cut.getValue()))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  @Override
  public void cut(int level, Technique technique) {
    meter.spend(level + 1);
    if (level > 0) {
      latest.put(technique, new Cut(path().subList(0, level), solutions.size()));
    }
  }

  private boolean recurs(Replay<?> replay, Technique technique, Cut cut) {
    List<List<Move>> paths = new ArrayList<>(solutions.subList(0, cut.solutions));
    paths.add(cut.path);
    boolean[] seen = {false};
    replay.run(
        new Spine(paths, null, Optional.empty(), new StepMeter(2 * STEPS)) {
          @Override
          public void cut(int level, Technique again) {
            if (again.equals(technique) && pathTo(level).equals(cut.path)) {
              seen[0] = true;
              throw new Halt();
            }
          }
        });
    return seen[0];
  }
}
