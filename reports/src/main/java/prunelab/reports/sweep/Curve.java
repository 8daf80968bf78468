package prunelab.reports.sweep;

import java.util.ArrayList;
import java.util.stream.Collectors;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Ending;
import java.util.stream.IntStream;
import java.util.List;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Outcome;
import java.util.stream.Stream;
/**
 * The configs that share one line of a chart, because they solved the same instances with the same
 * counts. The first stands for all.
 */
record Curve(List<ConfigResults> configs) {
  private static final int MOST_NAMES = 6;

  static List<Curve> of(List<ConfigResults> configs, Measure measure) {
    List<List<ConfigResults>> groups = new ArrayList<>();
    for (ConfigResults config : configs) {
      groups.stream()
          .filter(group -> coincide(group.get(0), config, measure))
          .findFirst()
          .ifPresentOrElse(group -> group.add(config), () -> groups.add(new ArrayList<>(List.of(config))));
    }
    return groups.stream().map(Curve::new).toList();
  }

  static List<String> notes(List<Curve> curves) {
    return curves.stream().anyMatch(curve -> curve.configs.size() > 1)
        ? List.of("Configs that solved the same instances with the same counts share the line of the first.")
        : List.of();
  }

  ConfigResults first() {
    return configs.get(0);
  }

  /** Such as {@code L07 (+first-piece), L08, L09}. */
  String label() {
    return Stream.concat(Stream.of(first().label()), configs.stream().limit(MOST_NAMES).skip(1).map(ConfigResults::name))
            .collect(Collectors.joining(", "))
        + (configs.size() > MOST_NAMES ? " and " + (configs.size() - MOST_NAMES) + " more" : "");
  }

  private static boolean coincide(ConfigResults one, ConfigResults other, Measure measure) {
    int instances = one.outcomes().size();
    return !measure.isTime()
        && instances == other.outcomes().size()
        && IntStream.range(0, instances).allMatch(i -> agree(one.outcomes().get(i), other.outcomes().get(i), measure))
        && one.count(Ending.SOLVED) > 0;
  }

  /** A time limit stops even the same search at different counts. */
  private static boolean agree(Outcome one, Outcome other, Measure measure) {
    return one.origin().equals(other.origin())
        && one.ending() == other.ending()
        && (one.ending() != Ending.SOLVED || measure.of(one).equals(measure.of(other)));
  }
}
