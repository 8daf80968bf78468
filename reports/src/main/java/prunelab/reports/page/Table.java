package prunelab.reports.page;

import java.util.List;

/**
 * A table as every medium gets it.
 *
 * @param rooms one for each column
 */
public record Table(String caption, List<Cell> headings, List<List<Cell>> rows, List<Room> rooms) {
  /** Whether a terminal shows a column. */
  public enum Room {
    ALWAYS,
    IF_IT_FITS,
    NEVER
  }
}
