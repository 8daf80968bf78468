package prunelab.reports.drawing;

/** A width and a height, in pixels. */
public record Size(int width, int height) {
  boolean holds(Size other) {
    return width >= other.width && height >= other.height;
  }

  Size union(Size other) {
    return new Size(Math.max(width, other.width), Math.max(height, other.height));
  }

  Size times(double scale) {
    return new Size((int) Math.ceil(width * scale), (int) Math.ceil(height * scale));
  }

  @Override
  public String toString() {
    return width + "x" + height;
  }
}
