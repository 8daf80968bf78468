package prunelab.reports;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import prunelab.reports.analysis.Analysis;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.model.Results;
import prunelab.reports.tables.AttributionTable;
import prunelab.reports.tables.ClaimsTable;
import prunelab.reports.tables.SummaryTable;
import prunelab.reports.tables.TextTable;

/** A run's report. It is a function of the folder alone, whatever the row order or the locale. */
public final class Report {
  private Report() {}

  /**
   * What the user may choose about a report.
   *
   * @param baseline the config that speed-ups refer to, or null for the run's own
   * @param svg whether each chart is also written as SVG
   */
  public record Options(@Nullable String baseline, boolean svg) {
    public static final Options DEFAULT = new Options(null, false);
  }

  /**
   * Writes the report's files, and returns a table for the terminal.
   *
   * @throws prunelab.reports.folder.BadFolderException for a bad file, for somebody else's file
   *     under a name of the report, or on a machine without fonts
   */
  public static String write(RunFolder folder, Options options) throws IOException {
    Analysis analysis = Analysis.of(folder, options.baseline());
    ReportFiles.write(analysis, folder.files(), options.svg());
    return TextTable.lines(analysis.unfinished().stream().toList()) + table(analysis);
  }

  /** The files of a plan's report whose names are known before any run. */
  public static List<String> fixedNames(Plan plan) {
    List<String> names = new ArrayList<>(List.of(ReportFiles.PAGE, ReportFiles.SUMMARY));
    if (!plan.claims().isEmpty()) {
      names.add(ReportFiles.CLAIMS);
    }
    if (plan.ablation() != null) {
      names.add(ReportFiles.ATTRIBUTION);
    }
    return List.copyOf(names);
  }

  /**
   * Lists the files of the report in a folder that has no list. This must come before the folder
   * grows, since other rows give other names.
   */
  public static void adoptUnlisted(RunFolder folder) throws IOException {
    OwnFiles files = folder.files();
    Optional<RunInfo> info = folder.info();
    if (ReportFiles.mayAdopt(files, info)) {
      files.adopt(
          ReportFiles.existing(Analysis.of(info, Results.readWholeRows(folder), null), files));
    }
  }

  private static String table(Analysis analysis) {
    if (analysis.attribution().isPresent()) {
      return AttributionTable.text(analysis.attribution().get());
    }
    return analysis.judgements().isEmpty()
        ? SummaryTable.of(analysis.summaries())
        : ClaimsTable.of(analysis.judgements());
  }
}
