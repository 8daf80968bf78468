package prunelab.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import prunelab.reports.ablation.AblationStudy;
import prunelab.reports.claims.ClaimsStudy;
import prunelab.reports.folder.Plan;
import prunelab.reports.study.Analysis;
import prunelab.reports.study.Study;
import prunelab.reports.sweep.SweepStudy;

/** The registry of studies. */
final class Studies {
  private Studies() {}

  /** The one that a folder's plan calls for. */
  static Study of(Analysis analysis) {
    return Optional.<Study>empty()
        .or(() -> AblationStudy.of(analysis))
        .or(() -> ClaimsStudy.of(analysis))
        .orElseGet(() -> new SweepStudy(analysis));
  }

  /** The tables that a plan's report is sure to write. */
  static List<String> tables(Plan plan) {
    List<String> names = new ArrayList<>(List.of(SweepStudy.CSV));
    if (!plan.claims().isEmpty()) {
      names.add(ClaimsStudy.CSV);
    }
    if (plan.ablation() != null) {
      names.add(AblationStudy.CSV);
    }
    return names;
  }

  /** Whether some study writes a table of this name. */
  static boolean isTable(String name) {
    return SweepStudy.writes(name) || ClaimsStudy.writes(name) || AblationStudy.writes(name);
  }
}
