package prunelab.reports.folder;

import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Appends rows to {@code results.csv}. Threads may share one. */
public final class ResultsWriter implements Closeable {
  private final RunFolder folder;
  private final Set<String> counters;

  /** By suite and config, the cells of its switches with values. */
  private final Map<List<String>, Map<String, String>> settings = new HashMap<>();

  private final Set<String> settingColumns = new TreeSet<>();
  private List<String> header = List.of();
  private OutputStream out = OutputStream.nullOutputStream();
  private @Nullable IOException broken;

  ResultsWriter(RunFolder folder) throws IOException {
    this.folder = folder;
    counters = new LinkedHashSet<>(folder.counters());
    for (Suite suite : folder.info().map(info -> info.plan().suites()).orElse(List.of())) {
      for (Suite.Config config : suite.configs()) {
        config
            .values()
            .forEach(
                (name, value) -> {
                  settings
                      .computeIfAbsent(
                          List.of(suite.name(), config.name()), first -> new HashMap<>())
                      .put("set_" + name, Csv.cell(value));
                  settingColumns.add("set_" + name);
                });
      }
    }
    Files.createDirectories(folder.directory());
    open();
  }

  private void open() throws IOException {
    Path file = folder.results();
    boolean ready = false;
    if (Files.exists(file)) {
      try (ResultsReader reader = new ResultsReader(file, counters)) {
        // The user may have moved or added columns, so the file's own header decides.
        header = reader.header();
        ready =
            !reader.isTorn()
                && header.equals(widened(header, counters))
                && header.containsAll(settingColumns);
      }
    }
    if (!ready) {
      header = rewrite(file, counters, settingColumns, row -> row);
    }
    // Unbuffered: a row reaches the system in one call, and outlives a kill of this process.
    out = new FileOutputStream(file.toFile(), /* append= */ true);
  }

  /** Writes the whole row at once. A counter that the file has not seen gets a column first. */
  public synchronized void write(Row row) throws IOException {
    if (broken != null) {
      throw broken;
    }
    if (!counters.containsAll(row.cost().counters().keySet())) {
      counters.addAll(new TreeSet<>(row.cost().counters().keySet()));
      Optional<RunInfo> info = folder.info();
      if (info.isPresent()) {
        folder.writeInfo(info.get().withCounters(counters));
      }
      out.close();
      open();
    }
    Map<String, String> set = settings.getOrDefault(List.of(row.suite(), row.config()), Map.of());
    try {
      out.write(
          Csv.line(
              cells(
                  row,
                  header,
                  counters,
                  header.stream().map(name -> set.getOrDefault(name, "")).toList())));
    } catch (IOException failure) {
      // The row may be half written. Another after it would bury that in the middle of the file.
      broken =
          new IOException(
              "cannot write "
                  + folder.results()
                  + ": "
                  + failure.getMessage()
                  + "; mend that, and run the same command again",
              failure);
      throw broken;
    }
  }

  /** Returns the new header. The file changes only once all of it has proved readable. */
  static List<String> rewrite(
      Path file,
      Collection<String> counters,
      Collection<String> more,
      Function<Row, @Nullable Row> change)
      throws IOException {
    List<String> columns = Stream.concat(counters.stream(), more.stream()).toList();
    List<String> header = new ArrayList<>(widened(List.of(), columns));
    OwnFiles.replace(
        file,
        out -> {
          if (!Files.exists(file)) {
            out.write(Csv.line(header));
            return;
          }
          try (ResultsReader reader = new ResultsReader(file, counters)) {
            header.clear();
            header.addAll(widened(reader.header(), columns));
            out.write(Csv.line(header));
            reader.forEach(
                (row, old) -> {
                  Row changed = change.apply(row);
                  if (changed != null) {
                    List<String> padded = new ArrayList<>(old);
                    padded.addAll(Collections.nCopies(header.size() - old.size(), ""));
                    out.write(
                        Csv.line(
                            changed.equals(row)
                                ? padded
                                : cells(changed, header, counters, padded)));
                  }
                });
          }
        });
    return header;
  }

  private static List<String> widened(List<String> header, Collection<String> counters) {
    Stream<String> ours =
        Stream.concat(
            Arrays.stream(ResultColumn.values()).map(ResultColumn::heading), counters.stream());
    return Stream.concat(header.stream(), ours.distinct().filter(name -> !header.contains(name)))
        .toList();
  }

  /** The row under a header. A column of the user's has the cell from {@code others}. */
  private static List<String> cells(
      Row row, List<String> header, Collection<String> counters, List<String> others) {
    List<String> cells = new ArrayList<>(others);
    for (int i = 0; i < header.size(); i++) {
      ResultColumn column = ResultColumn.headed(header.get(i));
      if (column != null) {
        cells.set(i, Csv.cell(column.valueIn(row)));
      } else if (Cost.isCounter(header.get(i), counters)) {
        cells.set(i, Csv.count(row.cost().counters().get(header.get(i))));
      }
    }
    return cells;
  }

  @Override
  public synchronized void close() throws IOException {
    out.close();
  }
}
