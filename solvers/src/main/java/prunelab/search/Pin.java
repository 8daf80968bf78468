package prunelab.search;

/**
 * An optimisation for a JVM, or a class loader with its own copy of the solvers, that runs one
 * config only. Once the config is pinned, {@link Search#uses} is a constant to the JIT, which then
 * compiles the search as if the other branches were not written. Without a pin, any number of
 * configs run side by side, and each switch costs a bit test.
 */
public final class Pin {
  private static final long NONE = -1;
  private static long requested = NONE;

  private Pin() {}

  /** Pins the config for the life of this class. Call it before the first search. */
  public static synchronized void to(Config config) {
    requested = config.switches();
    if (Constant.SWITCHES != config.switches()) {
      throw new IllegalStateException("a search has already run in this JVM");
    }
  }

  /** The switches in force: the pinned ones, as a constant, or else the given ones. */
  static long or(long switches) {
    return Constant.SWITCHES == NONE ? switches : Constant.SWITCHES;
  }

  /** A constant too. A pinned search has no listener, so the JIT drops that code with this test. */
  static boolean isUnset() {
    return Constant.SWITCHES == NONE;
  }

  /** The JVM initialises this class on first use, which freezes the request. */
  private static final class Constant {
    static final long SWITCHES = requested;
  }
}
