package prunelab.reports.drawing;

import java.io.IOException;
import java.util.List;
import java.util.function.DoubleFunction;
import prunelab.reports.folder.OwnFiles;

/**
 * A dot-and-interval chart on a log axis, for figures that are no part of a report.
 *
 * @param entries at least one, from the top down
 * @param format writes the axis's ticks
 * @param notes lines under the plot
 */
public record IntervalChart(
    String title,
    String axisTitle,
    List<Entry> entries,
    DoubleFunction<String> format,
    List<String> notes) {
  /**
   * A row. A value that is not positive and finite gets no mark.
   *
   * @param low NaN, or equal to {@code high}, for no interval
   * @param remark shown on the right
   */
  public record Entry(String label, double value, double low, double high, String remark) {}

  public IntervalChart {
    if (entries.isEmpty()) {
      throw new IllegalArgumentException("expected at least one entry in " + title);
    }
  }

  /** Writes {@code STEM.png}, and with {@code svg} also {@code STEM.svg}. */
  public Rendering write(OwnFiles files, String stem, boolean svg) throws IOException {
    Rendering rendering = Rendering.of(stem, svg, this::figure);
    rendering.writeTo(files);
    return rendering;
  }

  private Figure figure() {
    Plot plot =
        IntervalPlot.of(axisTitle, entries.stream().map(IntervalChart::line).toList(), format);
    Remarks remarks = Remarks.plain("", entries.stream().map(Entry::remark).toList());
    return new Figure(title, notes, plot, List.of(remarks), List.of());
  }

  private static IntervalPlot.Line line(Entry entry) {
    Dot dot = new Dot(entry.value(), entry.low(), entry.high(), Palette.BLUE, ShapeMarker.DOT);
    return new IntervalPlot.Line(entry.label(), List.of(dot));
  }
}
