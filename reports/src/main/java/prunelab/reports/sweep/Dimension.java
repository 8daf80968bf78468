package prunelab.reports.sweep;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import prunelab.reports.drawing.EvenPicks;
import prunelab.reports.folder.Origin;

/**
 * The size, or a parameter, that varies among a family's instances.
 *
 * @param values ascending
 */
record Dimension(String name, List<String> values) {
  private static final String SIZE = "size";
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
  static final Comparator<String> BY_NUMBER =
      Comparator.<String>comparingDouble(
              value -> isNumber(value) ? Double.parseDouble(value) : Double.MAX_VALUE)
          .thenComparing(Comparator.naturalOrder());

  /** What the instances of one batch share. */
  record Setting(int size, String params) {
    static Setting of(Origin origin) {
      return new Setting(origin.size(), origin.params());
    }

    Map<String, String> byName() {
      Map<String, String> values = new HashMap<>();
      for (String param : params.split(";", -1)) {
        int equals = param.indexOf('=');
        if (equals > 0) {
          values.put(param.substring(0, equals), param.substring(equals + 1));
        }
      }
      values.put(SIZE, Integer.toString(size));
      return values;
    }
  }

  /** Those with the most values first. */
  static List<Dimension> varying(List<Origin> origins) {
    Map<String, Set<String>> values = new TreeMap<>();
    origins.stream()
        .map(Setting::of)
        .distinct()
        .forEach(
            setting ->
                setting
                    .byName()
                    .forEach(
                        (name, value) ->
                            values.computeIfAbsent(name, first -> new HashSet<>()).add(value)));
    return values.entrySet().stream()
        .filter(entry -> entry.getValue().size() > 1)
        .map(
            entry ->
                new Dimension(entry.getKey(), entry.getValue().stream().sorted(BY_NUMBER).toList()))
        .sorted(Comparator.comparingInt(dimension -> -dimension.values().size()))
        .toList();
  }

  static boolean isNumber(String text) {
    return NUMBER.matcher(text).matches();
  }

  boolean isParam() {
    return !name.equals(SIZE);
  }

  Dimension thinned(int most) {
    return new Dimension(name, EvenPicks.of(values, most));
  }

  /** Negative if the setting has none of the values. */
  int indexOf(Setting setting) {
    String value = setting.byName().get(name);
    return value == null ? -1 : values.indexOf(value);
  }
}
