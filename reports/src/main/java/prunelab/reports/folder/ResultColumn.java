package prunelab.reports.folder;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The fixed columns of {@code results.csv}, in the order of a new file. */
enum ResultColumn {
  PROBLEM(Row::problem),
  CONFIG(Row::config),
  INSTANCE(row -> row.origin().instance()),
  FAMILY(row -> row.origin().family()),
  SIZE(row -> row.origin().size()),
  PARAMS(row -> row.origin().params()),
  SEED(row -> row.origin().seed()),
  REPEAT(Row::repeat),
  STATUS(row -> row.status().id()),
  ANSWER(Row::answer),
  NODES(row -> Csv.count(row.cost().counters().get(Cost.NODES))),
  WALL_MS(row -> row.cost().wallMs()),
  CPU_MS(row -> row.cost().cpuMs()),
  READ_MS(row -> row.cost().readMs()),
  SUITE(Row::suite),
  TIME_LIMIT_MS(Row::timeLimitMs),
  NODE_LIMIT(Row::nodeLimit),
  NODES_ESTIMATE(row -> row.estimate() == null ? null : row.estimate().nodes()),
  NODES_LOW(row -> row.estimate() == null ? null : row.estimate().low()),
  NODES_HIGH(row -> row.estimate() == null ? null : row.estimate().high()),
  CASE_ID(row -> row.origin().caseId()),
  EVIDENCE(row -> row.evidence().id());

  private static final Map<String, ResultColumn> BY_HEADING =
      Arrays.stream(values()).collect(Collectors.toMap(ResultColumn::heading, column -> column));

  private final String heading = name().toLowerCase(Locale.ROOT);

  @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
  private final Function<Row, @Nullable Object> value;

  ResultColumn(Function<Row, @Nullable Object> value) {
    this.value = value;
  }

  /** The columns that a file must have to be read. */
  static Set<ResultColumn> required() {
    return EnumSet.of(CONFIG, INSTANCE, STATUS);
  }

  static boolean isFixed(String heading) {
    return BY_HEADING.containsKey(heading);
  }

  static @Nullable ResultColumn headed(String heading) {
    return BY_HEADING.get(heading);
  }

  String heading() {
    return heading;
  }

  @Nullable Object valueIn(Row row) {
    return value.apply(row);
  }
}
