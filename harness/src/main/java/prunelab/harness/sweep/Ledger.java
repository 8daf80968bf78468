package prunelab.harness.sweep;

import java.util.BitSet;
import prunelab.reports.folder.Status;

/** Which of an experiment's runs are still to do. It takes one bit for each. */
final class Ledger {
  private final int configs;
  private final int repeats;
  private final BitSet settled = new BitSet();

  Ledger(Experiment experiment) {
    configs = experiment.configs.size();
    repeats = experiment.suite().method().repeats();
  }

  synchronized boolean isOpen(int instance, int config, int repeat) {
    return !settled.get(bit(instance, config, repeat));
  }

  /**
   * Books a run, and returns how many runs that settles: one that did not solve is not repeated.
   */
  synchronized int book(int instance, int config, int repeat, Status status) {
    int settles = status == Status.SOLVED ? 1 : repeats - repeat + 1;
    int first = bit(instance, config, repeat);
    settled.set(first, first + settles);
    return settles;
  }

  private int bit(int instance, int config, int repeat) {
    return (instance * configs + config) * repeats + repeat - 1;
  }
}
