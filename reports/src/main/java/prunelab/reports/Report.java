package prunelab.reports;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.View;
import prunelab.reports.model.Results;
import prunelab.reports.study.Analysis;
import prunelab.reports.study.Study;
import prunelab.reports.study.TextTable;

/** A run's report. It is a function of the folder alone, whatever the row order or the locale. */
public final class Report {
  private Report() {}

  /**
   * What the user may choose about a report.
   *
   * @param svg whether each chart is also written as SVG
   */
  public record Options(View view, boolean svg) {
    public static final Options DEFAULT = new Options(View.DEFAULT, false);
  }

  /**
   * Writes the report's files, and returns a table for the terminal.
   *
   * @throws prunelab.reports.folder.BadFolderException for a bad file, for somebody else's file
   *     under a name of the report, or on a machine without fonts
   */
  public static String write(RunFolder folder, Options options) throws IOException {
    Analysis analysis = Analysis.of(folder, options.view());
    Study study = Studies.of(analysis);
    ReportFiles.write(analysis, study, folder.files(), options.svg());
    return TextTable.lines(analysis.unfinished().stream().toList()) + study.text();
  }

  /** The files of a plan's report whose names are known before any run. */
  public static List<String> fixedNames(Plan plan) {
    return Stream.concat(Stream.of(ReportFiles.PAGE), Studies.tables(plan).stream()).toList();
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
          ReportFiles.existing(
              Analysis.of(info, Results.readWholeRows(folder), View.DEFAULT), files));
    }
  }
}
