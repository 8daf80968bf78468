package prunelab.reports.folder;

import java.util.Locale;

/** How a run ended. */
public enum Status {
  SOLVED,
  TIME_LIMIT,
  NODE_LIMIT,
  MEMORY_LIMIT,
  WRONG,
  ERROR;

  private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');

  /** The spelling in {@code results.csv}. */
  public String id() {
    return id;
  }

  /** Whether a limit ended the run, so that its nodes and time are lower bounds. */
  public boolean stopped() {
    return this == TIME_LIMIT || this == NODE_LIMIT || this == MEMORY_LIMIT;
  }

  /** Whether the run is a fault and no result. */
  public boolean failed() {
    return this == WRONG || this == ERROR;
  }
}
