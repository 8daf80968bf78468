package prunelab.search;

/**
 * A way to solve a problem: a set of techniques, under the name that the user knows it by.
 *
 * @param switches one {@link Technique#bit bit} for each technique that is on
 */
public record Config(String name, String summary, long switches) {
  /** The bit, beyond all techniques, that selects a problem's tuned solver. */
  static final long TUNED = 1L << 62;

  /** Whether it is the tuned solver, which is another algorithm and has no switches to change. */
  public boolean isTuned() {
    return (switches & TUNED) != 0;
  }

  public boolean has(Technique technique) {
    return (switches & technique.bit()) != 0;
  }

  /** Whether both run the very same search, whatever their names. */
  public boolean sameSearchAs(Config other) {
    return switches == other.switches;
  }

  /** Whether it has every technique of the other. The tuned solver shares none with any. */
  public boolean includes(Config other) {
    return isTuned() ? other.switches == 0 || other.isTuned() : (other.switches & ~switches) == 0;
  }

  /** The same search under another name. */
  public Config named(String other) {
    return new Config(other, "", switches);
  }
}
