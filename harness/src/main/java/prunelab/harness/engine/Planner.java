package prunelab.harness.engine;

import java.io.IOException;
import java.util.Optional;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.RunFolder;

/** Decides on the rounds of a sweep. A folder grows, so each round is a larger agenda. */
public interface Planner {
  Planner ONE_ROUND = new Planner() {};

  /** The agenda, as large as earlier rounds have made the folder's plan. */
  default Agenda resumed(Agenda first, Plan stored) throws IOException {
    return first;
  }

  /** Empty if the round that has ended is the last. */
  default Optional<Agenda> next(Agenda done, RunFolder folder) throws IOException {
    return Optional.empty();
  }
}
