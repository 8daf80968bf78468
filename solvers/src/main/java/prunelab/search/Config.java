package prunelab.search;

import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A way to solve a problem: a set of techniques, under the name that the user knows it by.
 *
 * @param switches one {@link Technique#bit bit} for each technique that is on. One with values is
 *     off at its first value
 * @param values by its bit, the value of each switch that is at neither its first nor its last
 */
public record Config(String name, String summary, long switches, Map<Long, String> values) {
  /** The bit, beyond all techniques, that selects a problem's tuned solver. */
  static final long TUNED = 1L << 62;

  public Config(String name, String summary, long switches) {
    this(name, summary, switches, Map.of());
  }

  /** Whether it is the tuned solver, which is another algorithm and has no switches to change. */
  public boolean isTuned() {
    return (switches & TUNED) != 0;
  }

  public boolean has(Technique technique) {
    return (switches & technique.bit()) != 0;
  }

  /** Whether both run the very same search, whatever their names. */
  public boolean sameSearchAs(Config other) {
    return switches == other.switches && values.equals(other.values);
  }

  /** Whether it has every technique of the other. The tuned solver shares none with any. */
  public boolean includes(Config other) {
    return isTuned() ? other.switches == 0 || other.isTuned() : sharedWith(other) == other.switches;
  }

  /** The switches that both have on, at the same value. */
  long sharedWith(Config other) {
    long shared = switches & other.switches;
    for (Map<Long, String> some : List.of(values, other.values)) {
      for (long bit : some.keySet()) {
        shared &= Objects.equals(values.get(bit), other.values.get(bit)) ? -1 : ~bit;
      }
    }
    return shared;
  }

  /** The same search under another name. */
  public Config named(String other) {
    return named(other, "");
  }

  public Config named(String other, String words) {
    return new Config(other, words, switches, values);
  }
}
