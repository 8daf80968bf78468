package prunelab.harness.backend;

import java.util.List;
import prunelab.harness.runner.Result;
import prunelab.search.Config;
import prunelab.search.Switchboard;

/** A config of a back end: one way to answer a case. */
public record Solver(Backend backend, Config config) {
  public String name() {
    return config.name();
  }

  public boolean can(Ability ability) {
    return backend.can(ability);
  }

  /** Whether it is a user's program on the cases of another back end. */
  public boolean hasHost() {
    return backend.host().isPresent();
  }

  public boolean sameSearchAs(Solver other) {
    return backend.equals(other.backend) && config.sameSearchAs(other.config);
  }

  public List<Switchboard.Switch> switches() {
    return backend.switchboard().switchesOf(config);
  }

  /** The same without a technique, and without those that require it. */
  public Solver without(Switchboard.Switch removed) {
    return new Solver(backend, backend.switchboard().without(config, removed.technique()));
  }

  /** A fault of a run, with what it takes to have it again. */
  public Result withSeed(Result faulty, int repeat) {
    return can(Ability.TAKES_A_SEED)
        ? faulty.judged(
            faulty.status(), faulty.evidence(), "with the seed " + repeat + ", " + faulty.fault())
        : faulty;
  }
}
