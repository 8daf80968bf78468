package prunelab.reports.model;

/** How a config did on an instance, over all repeats. */
public enum Ending {
  /** Every repeat finished. */
  SOLVED,
  /** A repeat hit a limit, so the measures are lower bounds. */
  STOPPED,
  /** A repeat was wrong or crashed, so the measures mean nothing. */
  FAILED
}
