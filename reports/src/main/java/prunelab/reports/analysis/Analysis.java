package prunelab.reports.analysis;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prunelab.reports.ablation.Attribution;
import prunelab.reports.claims.Judgement;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.Claim;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.model.Results;
import prunelab.reports.stats.Summary;

/**
 * A folder, read and evaluated.
 *
 * @param info empty for a folder that has only its CSV
 * @param summaries one for each suite that has rows
 * @param judgements one for each claim of the plan
 */
public record Analysis(
    Optional<RunInfo> info,
    Results results,
    List<Summary> summaries,
    List<Judgement> judgements,
    Optional<Attribution> attribution) {
  /**
   * A null baseline means the one that the run was started with, or else each suite's first config.
   */
  public static Analysis of(RunFolder folder, @Nullable String baseline) throws IOException {
    return of(folder.info(), Results.read(folder), baseline);
  }

  /** The same, for rows that have been read. */
  public static Analysis of(Optional<RunInfo> info, Results results, @Nullable String baseline) {
    if (baseline != null && !results.configNames().contains(baseline)) {
      throw new BadFolderException(
          "unknown baseline '"
              + baseline
              + "'; expected one of "
              + String.join(", ", results.configNames()));
    }
    String chosen = baseline != null ? baseline : info.map(RunInfo::baseline).orElse(null);
    List<Claim> claims = info.map(known -> known.plan().claims()).orElse(List.of());
    return new Analysis(
        info,
        results,
        results.suites().stream().map(suite -> Summary.of(suite, chosen)).toList(),
        claims.stream().map(claim -> Judgement.of(claim, results)).toList(),
        info.map(known -> known.plan().ablation())
            .flatMap(
                ablation ->
                    results.suites().stream()
                        .findFirst()
                        .flatMap(suite -> Attribution.of(ablation, suite))));
  }

  /** What a reader of an unfinished run must hear before any figure. */
  public Optional<String> unfinished() {
    return results.progress().warning("This run");
  }
}
