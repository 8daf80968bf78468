package prunelab.harness.backend;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import prunelab.harness.runner.Case;

/**
 * Generated cases, as far as they fit: a generator can be slow, and each pass of a sweep asks for
 * every case again.
 */
public final class KeptCases {
  private static final long MOST_CHARACTERS = 1 << 25;
  private static final int CHARACTERS_AROUND_A_CASE = 200;

  private final Map<String, Case> byName = new ConcurrentHashMap<>();
  private final AtomicLong characters = new AtomicLong();

  public Case get(String name, Supplier<Case> maker) {
    Case known = byName.get(name);
    Case made = known != null ? known : maker.get();
    if (known == null
        && characters.addAndGet(made.text().length() + CHARACTERS_AROUND_A_CASE)
            < MOST_CHARACTERS) {
      byName.put(name, made);
    }
    return made;
  }
}
