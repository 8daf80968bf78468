package prunelab.input;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A value in range for each of some {@link Parameter}s. */
public final class Settings {
  private final Map<String, Long> values;

  private Settings(Map<String, Long> values) {
    this.values = Collections.unmodifiableMap(values);
  }

  /**
   * Checks the given values, and fills in the defaults.
   *
   * @param kind what messages call a parameter
   */
  public static Settings of(String kind, List<Parameter> parameters, Map<String, Long> given) {
    Map<String, Long> values = new TreeMap<>();
    for (Parameter parameter : parameters) {
      values.put(parameter.name(), parameter.byDefault());
    }
    for (Map.Entry<String, Long> entry : given.entrySet()) {
      Parameter parameter = Names.find(kind, entry.getKey(), parameters, Parameter::name);
      long value = entry.getValue();
      if (value < parameter.min() || value > parameter.max()) {
        throw new BadInputException(
            kind
                + " "
                + parameter.name()
                + ": expected a value from "
                + parameter.min()
                + " to "
                + parameter.max()
                + ", found "
                + value);
      }
      values.put(parameter.name(), value);
    }
    return new Settings(values);
  }

  public long get(Parameter parameter) {
    return requireNonNull(values.get(parameter.name()), parameter.name());
  }

  public int getInt(Parameter parameter) {
    return Math.toIntExact(get(parameter));
  }

  /** All values, by name in alphabetical order. */
  public Map<String, Long> values() {
    return values;
  }
}
