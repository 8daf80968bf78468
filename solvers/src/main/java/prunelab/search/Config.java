package prunelab.search;

/**
 * A way to solve a problem: a set of techniques, under the name that the user knows it by.
 *
 * @param switches one {@link Technique#bit bit} for each technique that is on
 */
public record Config(String name, String summary, long switches) {
  public boolean has(Technique technique) {
    return (switches & technique.bit()) != 0;
  }

  /** Whether both run the very same search, whatever their names. */
  public boolean sameSearchAs(Config other) {
    return switches == other.switches;
  }
}
