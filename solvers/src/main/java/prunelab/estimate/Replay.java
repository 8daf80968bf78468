package prunelab.estimate;

import java.util.Optional;
import prunelab.search.Config;
import prunelab.search.Limits;
import prunelab.search.Listener;
import prunelab.search.Problem;
import prunelab.search.Run;
import prunelab.search.Solution;

/** One config on one instance, to be run again and again under different listeners. */
record Replay<I>(Problem<I, ?> problem, I instance, Config config) {
  Replay<I> under(Config other) {
    return new Replay<>(problem, instance, other);
  }

  /** The search's answer, or empty if the listener or the limits have stopped it. */
  Optional<String> run(Listener listener, Limits limits) {
    try {
      return Optional.ofNullable(Run.heard(problem, instance, config, limits, listener).solution())
          .map(Solution::answer);
    } catch (Halt enough) {
      return Optional.empty();
    }
  }

  Optional<String> run(Listener listener) {
    return run(listener, Limits.NONE);
  }
}
