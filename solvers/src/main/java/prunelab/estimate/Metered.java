package prunelab.estimate;

import prunelab.search.Listener;
import prunelab.search.Technique;

/** A listener that stops the search when its effort is spent. */
class Metered implements Listener {
  final Effort effort;

  Metered(Effort effort) {
    this.effort = effort;
  }

  @Override
  public void cut(int level, Technique technique) {
    effort.branch();
  }

  @Override
  public void work(long steps) {
    effort.spend(steps);
  }
}
