package prunelab.reports.sweep;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import prunelab.reports.folder.Origin;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.stats.Ratio;

/**
 * The instances of a family that has several sizes.
 *
 * @param name the family, with its parameters where each setting of them stands apart
 * @param counts the number of instances of each size
 */
record SizeSeries(String name, SuiteResults part, SortedMap<Integer, Long> counts) {
  private static final int FEW_SETTINGS = 4;

  /** Over sizes that span this factor, growth is given for each doubling. */
  private static final long WIDE_SPAN = 16;

  static List<SizeSeries> of(SuiteResults suite) {
    boolean apart =
        suite.origins().stream().map(SizeSeries::setting).distinct().count() <= FEW_SETTINGS;
    List<SizeSeries> all = new ArrayList<>();
    suite
        .split(apart ? SizeSeries::setting : Origin::family)
        .forEach(
            (name, part) -> {
              SortedMap<Integer, Long> counts =
                  part.origins().stream()
                      .collect(
                          Collectors.groupingBy(Origin::size, TreeMap::new, Collectors.counting()));
              if (counts.size() > 1) {
                all.add(new SizeSeries(name, part, counts));
              }
            });
    return all;
  }

  /** Whether three sizes have ten instances each. */
  boolean isAmple() {
    return counts.values().stream().filter(count -> count >= 10).count() >= 3;
  }

  boolean perDoubling() {
    return counts.firstKey() > 0 && counts.lastKey() >= WIDE_SPAN * counts.firstKey();
  }

  Optional<GrowthFit> growth(ConfigResults config, Measure measure) {
    return GrowthFit.of(config.outcomes(), Ratio.of(measure, part), perDoubling());
  }

  private static String setting(Origin origin) {
    return (origin.family() + " " + origin.params()).strip();
  }
}
