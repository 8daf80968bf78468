package prunelab.estimate;

import prunelab.search.Listener;
import prunelab.search.Technique;

/** A listener that stops the search when its steps are spent. */
class Metered implements Listener {
  final StepMeter meter;

  Metered(StepMeter meter) {
    this.meter = meter;
  }

  @Override
  public void cut(int level, Technique technique) {
    meter.branch();
  }

  @Override
  public void work(long steps) {
    meter.spend(steps);
  }
}
