package prunelab.reports.model;

import java.util.stream.Stream;

/** What gave the times of some runs. */
public enum Clock {
  CPU,
  /** It stands in where a row has no CPU time. */
  WALL,
  MIXED;

  /** Without any run, nothing stands in. */
  static Clock of(Stream<Clock> clocks) {
    return clocks.reduce((one, other) -> one == other ? one : MIXED).orElse(CPU);
  }

  /** Whether times by both clocks measure the same thing. */
  public boolean isLike(Clock other) {
    return this == other && this != MIXED;
  }
}
