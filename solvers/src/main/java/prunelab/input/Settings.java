package prunelab.input;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A value in range for each of some {@link Parameter}s. */
public final class Settings {
  private final Map<String, BigDecimal> values;

  private Settings(Map<String, BigDecimal> values) {
    this.values = Collections.unmodifiableMap(values);
  }

  /**
   * Checks the given values, and fills in the defaults.
   *
   * @param kind what messages call a parameter
   */
  public static Settings of(
      String kind, List<Parameter> parameters, Map<String, ? extends Number> given) {
    Map<String, BigDecimal> values = new TreeMap<>();
    for (Parameter parameter : parameters) {
      values.put(parameter.name(), parameter.number(parameter.byDefault()));
    }
    for (Map.Entry<String, ? extends Number> entry : given.entrySet()) {
      Parameter parameter = Names.find(kind, entry.getKey(), parameters, Parameter::name);
      BigDecimal value = new BigDecimal(entry.getValue().toString());
      BigDecimal min = parameter.number(parameter.min());
      BigDecimal max = parameter.number(parameter.max());
      if (value.compareTo(min) < 0
          || value.compareTo(max) > 0
          || value.stripTrailingZeros().scale() > parameter.decimals()) {
        throw new BadInputException(
            kind
                + " "
                + parameter.name()
                + ": expected "
                + (parameter.decimals() == 0
                    ? "a whole number"
                    : "a number with up to " + parameter.decimals() + " decimals,")
                + " from "
                + min
                + " to "
                + max
                + ", found "
                + value.toPlainString());
      }
      values.put(
          parameter.name(),
          parameter.number(value.movePointRight(parameter.decimals()).longValueExact()));
    }
    return new Settings(values);
  }

  public long get(Parameter parameter) {
    return number(parameter).longValueExact();
  }

  public int getInt(Parameter parameter) {
    return number(parameter).intValueExact();
  }

  public double getDouble(Parameter parameter) {
    return number(parameter).doubleValue();
  }

  /** All values, by name in alphabetical order. */
  public Map<String, BigDecimal> values() {
    return values;
  }

  private BigDecimal number(Parameter parameter) {
    return requireNonNull(values.get(parameter.name()), parameter.name());
  }
}
