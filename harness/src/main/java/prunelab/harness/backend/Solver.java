package prunelab.harness.backend;

import java.util.List;
import prunelab.search.Config;
import prunelab.search.Switchboard;

/** A config of a backend: one way to answer a case. */
public record Solver(Backend backend, Config config) {
  public String name() {
    return config.name();
  }

  /** Whether it is a user's program that only another backend can judge. */
  public boolean hasHost() {
    return !backend.host().equals(backend);
  }

  public boolean sameSearchAs(Solver other) {
    return backend.equals(other.backend) && config.sameSearchAs(other.config);
  }

  public List<Switchboard.Switch> switches() {
    return backend.switchboard().switchesOf(config);
  }

  /** The same without a technique, and without those that require it. */
  public Solver without(Switchboard.Switch removed) {
    long on = config.switches() & ~removed.technique().bit();
    for (boolean changed = true; changed; ) {
      long before = on;
      for (Switchboard.Switch entry : switches()) {
        if (entry.requires().stream().anyMatch(required -> (before & required.bit()) == 0)) {
          on &= ~entry.technique().bit();
        }
      }
      changed = on != before;
    }
    return new Solver(backend, backend.switchboard().mix(on));
  }
}
