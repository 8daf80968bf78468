package prunelab.reports.folder;

import org.jspecify.annotations.Nullable;

/**
 * How a folder is reported. Null leaves the choice to the run, and then to the study.
 *
 * @param baseline the config that speed-ups refer to
 * @param measure {@code nodes}, {@code time}, {@code memory} or the name of a counter
 * @param shift what is added to each cost before a ratio is taken: to the measure's, or without one
 *     to counts
 */
public record View(@Nullable String baseline, @Nullable String measure, @Nullable Double shift) {
  public static final View DEFAULT = new View(null, null, null);

  /** This view, with what it leaves open taken from another. A shift goes with its measure. */
  public View or(View other) {
    boolean sameMeasure = measure == null || measure.equals(other.measure);
    return new View(
        baseline != null ? baseline : other.baseline,
        measure != null ? measure : other.measure,
        shift == null && sameMeasure ? other.shift : shift);
  }
}
