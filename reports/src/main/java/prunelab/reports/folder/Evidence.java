package prunelab.reports.folder;

import java.util.Locale;

/** What the status of an answer rests on. */
public enum Evidence {
  /** The run has no answer, or its row is older than format 3. */
  UNKNOWN,
  /** It has yet to be held against the other answers to its case. */
  PENDING,
  ANSWER_FILE,
  CHECKER,
  /** Another answer is better, and its witness has been checked. */
  WITNESS,
  /** The answer of a config with fewer rules, of another algorithm, or of an external's host. */
  CONFIG,
  NONE,
  /** Answers of equal standing differ. */
  DISPUTED;

  private final String id =
      name().equals("UNKNOWN") ? "" : name().toLowerCase(Locale.ROOT).replace('_', '-');

  /** The spelling in {@code results.csv}. */
  public String id() {
    return id;
  }

  /** Whether nothing vouches for a solved run's answer. */
  public boolean isUnchecked() {
    return this == PENDING || this == NONE || this == DISPUTED;
  }
}
