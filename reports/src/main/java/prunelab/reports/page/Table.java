package prunelab.reports.page;

import java.util.List;

/** A table that the reader can sort by any column. */
public record Table(String caption, List<Cell> headings, List<List<Cell>> rows) {}
