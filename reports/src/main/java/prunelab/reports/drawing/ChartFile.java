package prunelab.reports.drawing;

/**
 * A chart that has been drawn.
 *
 * @param suite the suite that it shows, or empty for a chart of the whole run
 * @param kind such as {@code ladder}
 * @param title the chart's own title, for a caption or an alternative text
 */
public record ChartFile(String suite, String kind, String title, Rendering rendering) {}
