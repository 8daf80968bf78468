package prunelab.reports.page;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import prunelab.reports.folder.Csv;
import prunelab.reports.stats.Interval;
import prunelab.reports.stats.Speedup;

/**
 * What a table says of each of its rows: to a reader in any medium, and to a script in its CSV
 * file.
 */
public final class Columns<R> {
  private final List<Cell> headings = new ArrayList<>();
  private final List<Table.Room> rooms = new ArrayList<>();
  private final List<Function<R, Cell>> cells = new ArrayList<>();
  private final Map<String, Function<R, @Nullable Object>> saved = new LinkedHashMap<>();

  public Columns<R> show(Cell heading, Table.Room room, Function<R, Cell> cell) {
    headings.add(heading);
    rooms.add(room);
    cells.add(cell);
    return this;
  }

  public Columns<R> words(String heading, Function<R, Cell> cell) {
    return show(Cell.words(heading, ""), Table.Room.ALWAYS, cell);
  }

  public Columns<R> number(String heading, Function<R, Cell> cell) {
    return number(heading, "", Table.Room.ALWAYS, cell);
  }

  public Columns<R> number(String heading, String aside, Table.Room room, Function<R, Cell> cell) {
    return show(Cell.numberLabel(heading, aside), room, cell);
  }

  /** A column of the file. Null is an empty cell. */
  public Columns<R> save(String name, Function<R, @Nullable Object> value) {
    saved.put(name, value);
    return this;
  }

  /**
   * The names are those of its factor, its two ends, its bound, its instances and those stopped on
   * both sides, as far as they go.
   */
  public Columns<R> save(Function<R, @Nullable Speedup> speedup, String... names) {
    List<Function<Speedup, Optional<?>>> parts =
        List.of(
            known -> Optional.of(known.factor()).filter(factor -> known.isKnown()),
            known -> Optional.ofNullable(known.interval()).map(Interval::low),
            known -> Optional.ofNullable(known.interval()).map(Interval::high),
            known -> Optional.of(known.bound().id()),
            known -> Optional.of(known.pairs()),
            known -> Optional.of(known.bothStopped()));
    for (int i = 0; i < names.length; i++) {
      Function<Speedup, Optional<?>> part = parts.get(i);
      save(names[i], row -> Optional.ofNullable(speedup.apply(row)).flatMap(part).orElse(null));
    }
    return this;
  }

  public Table table(String caption, List<R> rows) {
    return new Table(
        caption,
        headings,
        rows.stream().map(row -> cells.stream().map(cell -> cell.apply(row)).toList()).toList(),
        rooms);
  }

  public byte[] csv(List<R> rows) throws IOException {
    return Csv.table(
        List.copyOf(saved.keySet()),
        rows.stream()
            .map(row -> saved.values().stream().map(value -> value.apply(row)).toArray())
            .toList());
  }
}
