package prunelab.reports.charts;

import java.util.Map;
import prunelab.reports.model.Measure;
import prunelab.reports.model.SuiteResults;

/** One way to draw a suite. A new kind is a class and an entry in {@link Charts}. */
interface ChartKind {
  /** The name in file names. */
  String id();

  /**
   * The charts that apply, in a fixed order, by the words that tell them apart. A kind's only chart
   * has the empty key.
   */
  Map<String, Figure> draw(SuiteResults suite, Measure measure, Palette palette);
}
