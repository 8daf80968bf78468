package prunelab.reports.charts;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleFunction;

/** A dot-and-interval chart on a log axis, for other modules to draw their own figures. */
public final class IntervalChart {
  private IntervalChart() {}

  /**
   * A row. A value that is not positive and finite gets no mark.
   *
   * @param low NaN, or equal to {@code high}, for no interval
   * @param remark shown on the right
   */
  public record Entry(String label, double value, double low, double high, String remark) {}

  /**
   * Writes the chart, and creates its directory if need be.
   *
   * @param entries at least one, from the top down
   * @param format writes the axis's ticks
   * @param notes lines under the plot
   */
  public static void write(
      Path png,
      String title,
      String axisTitle,
      List<Entry> entries,
      DoubleFunction<String> format,
      List<String> notes)
      throws IOException {
    if (entries.isEmpty()) {
      throw new IllegalArgumentException("expected at least one entry for " + png);
    }
    Fonts.require();
    Plot plot =
        IntervalPlot.of(axisTitle, entries.stream().map(IntervalChart::line).toList(), format);
    Remarks remarks = Remarks.plain("", entries.stream().map(Entry::remark).toList());
    byte[] content = Png.of(new Figure(title, notes, plot, List.of(remarks), List.of()));
    Path directory = png.getParent();
    if (directory != null) {
      Files.createDirectories(directory);
    }
    Files.write(png, content);
  }

  private static IntervalPlot.Line line(Entry entry) {
    Dot dot = new Dot(entry.value(), entry.low(), entry.high(), Palette.BLUE, ShapeMarker.DOT);
    return new IntervalPlot.Line(entry.label(), List.of(dot));
  }
}
