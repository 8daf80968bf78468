package prunelab.reports.study;

import java.util.List;
import java.util.Optional;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.View;
import prunelab.reports.model.Results;

/** Narrows a run to the configs that the user names. */
public final class ConfigChoice {
  private ConfigChoice() {}

  /** A spelling is a name, or a range such as {@code L01..L04}. */
  public static Analysis of(
      Optional<RunInfo> info, Results all, View view, List<String> spellings) {
    Optional<Plan> plan = info.map(RunInfo::plan);
    plan.ifPresent(ConfigChoice::requireSweep);
    List<String> names =
        spellings.stream()
            .flatMap(spelling -> expand(spelling.strip(), all.configNames()).stream())
            .distinct()
            .toList();
    if (view.baseline() != null && !names.contains(view.baseline())) {
      throw new BadFolderException(
          "the baseline '"
              + view.baseline()
              + "' is not among --configs; expected one of "
              + String.join(", ", names));
    }
    return Analysis.of(info, all.only(names, plan), view);
  }

  private static void requireSweep(Plan plan) {
    if (plan.ablation() != null) {
      throw new BadFolderException(
          "--configs does not apply to an ablation, whose shares need every subset; sweep those configs instead");
    }
    if (!plan.claims().isEmpty()) {
      throw new BadFolderException(
          "--configs does not apply to a test of claims, since each claim names its own configs; sweep those configs instead");
    }
  }

  private static List<String> expand(String spelling, List<String> known) {
    String[] ends = spelling.split("\\.\\.", 2);
    if (known.contains(spelling) || ends.length == 1) {
      return List.of(known.get(indexOf(spelling, known)));
    }
    int from = indexOf(ends[0], known);
    int to = indexOf(ends[1], known);
    return known.subList(Math.min(from, to), Math.max(from, to) + 1);
  }

  private static int indexOf(String name, List<String> known) {
    if (!known.contains(name)) {
      throw new BadFolderException(
          "this run has no config '"
              + name
              + "'; "
              + (known.isEmpty()
                  ? "it has no rows"
                  : "expected one of " + String.join(", ", known)));
    }
    return known.indexOf(name);
  }
}
