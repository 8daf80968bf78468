package prunelab.reports.drawing;

import java.awt.Color;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;

/** Fills a table's cells from light to dark by the logarithm of their values. */
public record Shading(double least, double most) {
  /** ColorBrewer's yellow-green-blue, whose lightness alone gives the order. */
  private static final int[] SHADES = {
    0xFFFFD9, 0xEDF8B1, 0xC7E9B4, 0x7FCDBB, 0x41B6C4, 0x1D91C0, 0x225EA8, 0x253494, 0x081D58
  };

  public static Shading of(DoubleStream values) {
    DoubleSummaryStatistics range = values.filter(value -> value > 0).summaryStatistics();
    return new Shading(range.getMin(), range.getMax());
  }

  public void fill(Plot plot, int column, int row, double value, String label) {
    double share = value > least ? Math.log(value / least) / Math.log(most / least) : 0;
    int shade = (int) Math.round(share * (SHADES.length - 1));
    Color ink = shade > SHADES.length / 2 ? Color.WHITE : Text.INK;
    plot.cell(column, row, new Color(SHADES[shade]), new Text(label, Text.LABEL, ink));
  }
}
