package prunelab.reports.sweep;

import java.util.Map;
import java.util.Optional;
import prunelab.reports.drawing.Figure;
import prunelab.reports.drawing.Palette;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;

/** One way to draw a suite. A new kind is a class and an entry in {@link Selection}. */
interface ChartKind {
  /** With fewer instances, a chart of their distribution shows nothing. */
  int FEWEST_INSTANCES = 5;

  /** The name in file names. */
  String id();

  /** Whether it would mislead on instances that were chosen for their cost. */
  default boolean needsFairSample() {
    return false;
  }

  /** Whether it would mislead in a counter that is better when higher. */
  default boolean ranksByCost() {
    return false;
  }

  /** Whether it differs from one measure to the next. */
  default boolean showsCost() {
    return true;
  }

  /**
   * The charts that apply, in a fixed order, by the words that tell them apart. A kind's only chart
   * has the empty key.
   */
  Map<String, Figure> draw(Summary summary, Measure measure, Palette palette);

  /** The config to set against the baseline where there is room for one: the last of the others. */
  static Optional<ConfigResults> challenger(Summary summary) {
    return summary.rivals().stream().map(Summary.Line::config).reduce((earlier, later) -> later);
  }
}
