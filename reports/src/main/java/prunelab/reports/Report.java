package prunelab.reports;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import prunelab.reports.claims.ClaimsStudy;
import prunelab.reports.drawing.Styling;
import prunelab.reports.export.Markup;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.View;
import prunelab.reports.model.Results;
import prunelab.reports.page.Exhibit;
import prunelab.reports.page.Headline;
import prunelab.reports.stats.Need;
import prunelab.reports.study.Analysis;
import prunelab.reports.study.ConfigChoice;
import prunelab.reports.study.Study;
import prunelab.reports.study.TextTable;

/** A run's report. It is a function of the folder alone, whatever the row order or the locale. */
public final class Report {
  private static final int MOST_WARNINGS = 3;

  private Report() {}

  /**
   * What the user may choose about a report.
   *
   * @param svg whether each chart is also written as SVG
   * @param configs the only ones to show; empty for all
   */
  public record Options(View view, boolean svg, List<String> configs, Styling styling) {
    public static final Options DEFAULT = new Options(View.DEFAULT, false);

    public Options(View view, boolean svg) {
      this(view, svg, List.of(), Styling.NONE);
    }
  }

  /**
   * Writes the report's files, and returns a table for the terminal.
   *
   * @throws prunelab.reports.folder.BadFolderException for a bad file, for somebody else's file
   *     under a name of the report, or on a machine without fonts
   */
  public static String write(RunFolder folder, Options options) throws IOException {
    Analysis analysis = analyse(folder, options);
    if (!options.configs().isEmpty()) {
      // The earlier report had the charts of all configs.
      adoptUnlisted(folder);
    }
    Study study = Studies.of(analysis);
    ReportFiles.write(analysis, study, folder.files(), options);
    return text(analysis, study);
  }

  private static String text(Analysis analysis, Study study) {
    List<String> warnings = analysis.warnings();
    List<Headline> headlines = study.headlines();
    List<Exhibit> briefs = study.briefs();
    String twins = TextTable.wrap(analysis.twins());
    List<String> blocks = new ArrayList<>();
    for (int i = 0; i < headlines.size(); i++) {
      Headline headline = headlines.get(i);
      String start =
          TextTable.wrap(List.of(headline.lead()))
              + TextTable.wrap(headline.sentences())
              + "\n"
              + TextTable.wrap(List.of(headline.subject()));
      if (i == 0) {
        start =
            TextTable.wrap(
                    warnings.size() <= MOST_WARNINGS
                        ? warnings
                        : List.of(
                            String.join(" ", warnings.subList(0, MOST_WARNINGS)),
                            "The page has more."))
                + start;
      }
      blocks.add(
          start
              + TextTable.of(
                  briefs.get(i), study.mostLines() - (int) (start + twins).lines().count()));
    }
    return blocks.isEmpty()
        ? TextTable.wrap(warnings) + "No results yet.\n"
        : String.join("\n", blocks) + twins;
  }

  /** The study's main tables in a markup language. It writes no file, and needs no fonts. */
  public static String export(RunFolder folder, Options options, Markup format) throws IOException {
    Analysis analysis = analyse(folder, options);
    List<Exhibit> exhibits =
        Studies.of(analysis).sections(List.of()).stream()
            .flatMap(
                section ->
                    Stream.ofNullable(section.exhibit())
                        .map(exhibit -> exhibit.after(section.intro())))
            .toList();
    if (exhibits.isEmpty()) {
      throw new BadFolderException(folder.directory() + " has no results yet");
    }
    return format.write(
        exhibits.stream()
            .map(exhibit -> exhibit.after(analysis.twins()).after(analysis.warnings()))
            .toList());
  }

  /** What further rounds would have to narrow or settle. */
  public static List<Need> needs(Analysis analysis, double precision) {
    return Studies.of(analysis).needs(precision);
  }

  public static boolean contradictsAClaim(RunFolder folder) throws IOException {
    return ClaimsStudy.of(Analysis.of(folder, View.DEFAULT))
        .filter(ClaimsStudy::hasContradiction)
        .isPresent();
  }

  private static Analysis analyse(RunFolder folder, Options options) throws IOException {
    return options.configs().isEmpty()
        ? Analysis.of(folder, options.view())
        : ConfigChoice.of(folder.info(), Results.read(folder), options.view(), options.configs());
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
