package prunelab.reports.model;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.Row;

/** Finds the instances of a suite that are one and the same case, which may count only once. */
final class Twins {
  private final Map<Origin, String> caseIds = new HashMap<>();
  private final Set<Origin> faulty = new HashSet<>();

  void add(Origin origin, Row row) {
    if (!row.origin().caseId().isEmpty()) {
      caseIds.putIfAbsent(origin, row.origin().caseId());
    }
    if (row.isFault()) {
      faulty.add(origin);
    }
  }

  /** All but one of each case. That is one with a fault if any has, so that no fault is hidden. */
  Set<Origin> spare(Comparator<Origin> order) {
    Comparator<Origin> preferred =
        Comparator.comparing((Origin origin) -> !faulty.contains(origin)).thenComparing(order);
    Map<String, Origin> kept = new HashMap<>();
    caseIds.forEach((origin, id) -> kept.merge(id, origin, BinaryOperator.minBy(preferred)));
    Set<Origin> spare = new HashSet<>(caseIds.keySet());
    kept.values().forEach(spare::remove);
    return spare;
  }
}
