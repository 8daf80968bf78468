package prunelab.search;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * How to draw the states of one instance. A state is the scene with a mark for each move on the way
 * to it, so the search itself needs no code for pictures.
 *
 * @param cells for a grid, the text of each cell row by row, or {@link #WALL}; for bins, the items
 *     to place
 * @param box the side of the boxes that a grid is divided into, or 0
 */
public record Scene(Kind kind, int columns, List<String> cells, Marker marker, int box) {
  public static final String WALL = "#";

  public Scene(Kind kind, int columns, List<String> cells, Marker marker) {
    this(kind, columns, cells, marker, 0);
  }

  /** The moves so far, one after another. It suits any search. */
  public static final Scene SEQUENCE = sequence(path -> new Mark(0, last(path).text()));

  private static final int MOST_CELLS = 10_000;

  /** The generic views. */
  public enum Kind {
    SEQUENCE,
    GRID,
    BINS
  }

  /**
   * What a move adds to the picture.
   *
   * @param place a cell of a grid or a bin, from 0
   * @param share how much of its bin it fills
   * @param note a line about the whole state, or empty
   */
  public record Mark(int place, String text, double share, String note) {
    public Mark(int place, String text) {
      this(place, text, 0, "");
    }
  }

  /** Gives the mark of a path's last move, if it has one. */
  @FunctionalInterface
  public interface Marker {
    /** The path starts with the root's move. For a search with a queue, it is the state alone. */
    @Nullable Mark of(List<Move> path);
  }

  public static Scene sequence(Marker marker) {
    return new Scene(Kind.SEQUENCE, 0, List.of(), marker);
  }

  /** One that is too large to draw gives way to the sequence. */
  public static Scene grid(int rows, int columns, IntFunction<String> cell, Marker marker) {
    return (long) rows * columns > MOST_CELLS
        ? SEQUENCE
        : new Scene(
            Kind.GRID, columns, IntStream.range(0, rows * columns).mapToObj(cell).toList(), marker);
  }

  public static Scene bins(LongStream items, Marker marker) {
    return new Scene(Kind.BINS, 0, items.sorted().mapToObj(Long::toString).toList(), marker);
  }

  public Scene inBoxesOf(int side) {
    return new Scene(kind, columns, cells, marker, side);
  }

  public static Move last(List<Move> path) {
    return path.get(path.size() - 1);
  }
}
