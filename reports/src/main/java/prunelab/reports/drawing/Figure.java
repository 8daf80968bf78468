package prunelab.reports.drawing;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import java.util.stream.Stream;
import org.knowm.xchart.style.markers.Marker;

/**
 * A plot on a slide, with its title, axis labels and notes. It grows to fit long names and many
 * configs.
 *
 * @param notes lines under the plot that explain its marks
 * @param keys a legend above the plot, for charts whose right side holds remarks
 */
public record Figure(
    String title, List<String> notes, Plot plot, List<Remarks> remarks, List<Key> keys)
    implements Layout {
  /** What a mark means. */
  public record Key(String label, Color colour, Marker marker) {}

  public Figure(String title, List<String> notes, Plot plot) {
    this(title, notes, plot, List.of(), List.of());
  }

  public Figure withNotes(List<String> more) {
    return new Figure(
        title, Stream.concat(notes.stream(), more.stream()).toList(), plot, remarks, keys);
  }

  @Override
  public Figure withoutNotes() {
    return new Figure(title, List.of(), plot, remarks, keys);
  }

  @Override
  public Size least() {
    return Sheet.alone(this).tightest();
  }

  @Override
  public Figure titled(String newTitle) {
    return new Figure(newTitle, notes, plot, remarks, keys);
  }

  @Override
  public int width() {
    return Math.max(1600, Sheet.alone(this).leastWidth());
  }

  @Override
  public int height() {
    return Sheet.alone(this).leastHeight();
  }

  @Override
  public void paint(Graphics2D g, Size size) {
    Sheet.alone(this).paint(g, size.width(), size.height());
  }

  boolean hasHeadings() {
    return !remarks.isEmpty() || !keys.isEmpty();
  }
}
