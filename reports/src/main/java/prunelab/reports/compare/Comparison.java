package prunelab.reports.compare;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import prunelab.reports.bench.BenchFolder;
import prunelab.reports.folder.Answers;
import prunelab.reports.folder.BadFolderException;
import prunelab.reports.folder.LongAnswers;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.Plan;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Status;
import prunelab.reports.folder.Suite;
import prunelab.reports.model.ConfigResults;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Results;
import prunelab.reports.model.SuiteResults;
import prunelab.reports.page.Headline;
import prunelab.reports.stats.Ratio;
import prunelab.reports.stats.Score;
import prunelab.reports.stats.Spread;
import prunelab.reports.study.TablePage;
import prunelab.reports.study.TextTable;
import prunelab.reports.text.Plural;

/**
 * Two runs, paired by suite, config and instance.
 *
 * @param regressions one sentence for each way in which the new run is worse
 * @param unfinished whether either run lacks rows of its plan, so that a regression may be hidden
 */
public record Comparison(
    String text, List<String> regressions, boolean unfinished, TablePage page) {
  private static final int MOST_ANSWERS_SHOWN = 10;

  /** The chance of a false alarm, which all tests of a comparison share. */
  private static final double FALSE_ALARMS = 0.05;

  public static Comparison of(RunFolder oldFolder, RunFolder newFolder) throws IOException {
    Optional<RunInfo> oldInfo = oldFolder.info();
    Optional<RunInfo> newInfo = newFolder.info();
    boolean known = oldInfo.isPresent() && newInfo.isPresent();
    if (known) {
      requireSameCases(oldInfo.get().plan(), newInfo.get().plan());
    }
    boolean sameHardware = !known || hardware(oldInfo.get()).equals(hardware(newInfo.get()));
    List<String> notes =
        new ArrayList<>(
            sameHardware
                ? List.of()
                : List.of(
                    "The runs are from different hardware, so their times are not compared."));
    Results before = Results.read(oldFolder);
    MovedFiles moved = new MovedFiles(oldInfo, before, newInfo);
    Results after = Results.read(newFolder).renamed(moved::asBefore);
    boolean unfinished = before.progress().unfinished() || after.progress().unfinished();
    List<Change> changes = changes(before, after, sameHardware, notes);
    if (!unfinished
        && changes.stream()
            .allMatch(change -> change.pairs() == 0 && change.regressions().isEmpty())) {
      throw new BadFolderException(
          oldFolder.directory()
              + " and "
              + newFolder.directory()
              + " have no config and instance in common");
    }
    changes.stream()
        .filter(change -> change.otherClock() > 0)
        .forEach(
            change ->
                notes.add(
                    change.label()
                        + ": times are not compared on "
                        + change.otherClock()
                        + " of "
                        + Plural.of(change.pairs(), "instance")
                        + ", where one run has CPU time and the other only wall time."));
    before.progress().warning("The old run").ifPresent(notes::add);
    after.progress().warning("The new run").ifPresent(notes::add);
    if (!unfinished) {
      notes.addAll(Overlap.notes(before, after));
    }
    List<String> regressions =
        changedAnswers(oldFolder, newFolder, newInfo.map(RunInfo::plan), moved);
    changes.forEach(change -> regressions.addAll(change.regressions()));
    String verdict =
        !regressions.isEmpty()
            ? Plural.of(regressions.size(), "regression") + "."
            : unfinished ? "The missing runs may hide a regression." : "No regression.";
    List<String> findings = new ArrayList<>();
    regressions.forEach(regression -> findings.add("Regression: " + regression));
    changes.forEach(
        change -> change.doubts().forEach(doubt -> findings.add("Not excluded: " + doubt)));
    findings.addAll(notes);
    TablePage page =
        ComparisonPage.of(
            oldFolder.directory(),
            newFolder.directory(),
            new Headline("", verdict, findings),
            changes);
    return new Comparison(
        verdict
            + "\n"
            + TextTable.lines(findings)
            + "\n"
            + TextTable.of(page.table())
            + TextTable.lines(ComparisonPage.marks(changes)),
        regressions,
        unfinished,
        page);
  }

  /** Writes the page, though never over that of a run or a benchmark, and returns it. */
  public Path writePage(Path directory) throws IOException {
    for (String result : List.of(RunFolder.RESULTS, RunFolder.INFO, BenchFolder.TABLE)) {
      if (Files.exists(directory.resolve(result))) {
        throw new BadFolderException(
            directory
                + " holds a "
                + result
                + ", whose page this would replace; name another folder");
      }
    }
    return new OwnFiles(directory).write(TablePage.NAME, page.html());
  }

  static List<Change> changes(
      Results before, Results after, boolean sameHardware, List<String> notes) {
    List<Change> changes = new ArrayList<>();
    int tests =
        after.suites().stream()
            .mapToInt(suite -> suite.configs().size() * compared(suite).size())
            .sum();
    double tail = Math.min(Spread.TAIL, FALSE_ALARMS / Math.max(1, tests));
    for (SuiteResults suite : after.suites()) {
      Optional<SuiteResults> oldSuite = before.suite(suite.name());
      List<Ratio> ratios =
          oldSuite.stream()
              .flatMap(
                  old ->
                      compared(suite).stream()
                          .filter(
                              measure -> old.has(measure) && (sameHardware || !measure.isTime()))
                          // Unshifted, so that a rise on small instances counts in full.
                          .map(measure -> Ratio.of(measure, old, suite).shifted(0)))
              .toList();
      for (ConfigResults config : suite.configs()) {
        String label = suite.name() + " " + config.name();
        Optional<ConfigResults> old = oldSuite.flatMap(found -> found.config(config.name()));
        if (old.isPresent()) {
          Change change = Change.of(label, old.get(), config, ratios, tail);
          change.addAnswers(Score.ofAnswers(suite.answerOrder(), old.get(), config), tail);
          changes.add(change);
        } else {
          notes.add(label + " is only in the new run.");
        }
      }
    }
    for (SuiteResults suite : before.suites()) {
      suite.configs().stream()
          .filter(
              config ->
                  after.suite(suite.name()).flatMap(found -> found.config(config.name())).isEmpty())
          .forEach(
              config -> notes.add(suite.name() + " " + config.name() + " is only in the old run."));
    }
    return changes;
  }

  /** Each counter, and then time. A peak of memory depends too much on the machine's state. */
  private static List<Measure> compared(SuiteResults suite) {
    return suite.measured().stream()
        .filter(measure -> !measure.equals(Measure.MEMORY))
        .sorted(Comparator.comparing(Measure::isTime))
        .toList();
  }

  /** Instances pair up by name, which is sound only if equal names mean equal cases. */
  private static void requireSameCases(Plan before, Plan after) {
    for (Suite old : before.suites()) {
      for (Suite suite : after.suites()) {
        boolean edited =
            old.inputs().stream()
                .anyMatch(
                    input ->
                        suite.inputs().stream()
                            .anyMatch(
                                other ->
                                    other.file().equals(input.file())
                                        && !other.sha256().equals(input.sha256())));
        if (old.name().equals(suite.name()) && (edited || !old.options().equals(suite.options()))) {
          throw new BadFolderException(
              "cannot compare "
                  + suite.name()
                  + ": its "
                  + (edited ? "input files" : "options")
                  + " differ between the runs");
        }
      }
    }
  }

  private static Set<String> hardware(RunInfo info) {
    return info.machines().stream()
        .map(machine -> machine.cpu() + " " + machine.os())
        .collect(Collectors.toSet());
  }

  private static List<String> changedAnswers(
      RunFolder before, RunFolder after, Optional<Plan> plan, MovedFiles moved) throws IOException {
    Map<String, String> answers = new HashMap<>();
    before.forEachRow(
        row -> {
          if (row.status() == Status.SOLVED && !row.answer().isEmpty()) {
            answers.put(row.suite() + " " + row.origin().instance(), row.answer().intern());
          }
        });
    Map<String, String> changed = new TreeMap<>();
    after.forEachRow(
        row -> {
          String key = row.suite() + " " + moved.asBefore(row.origin()).instance();
          String old = answers.get(key);
          Double tolerance =
              plan.flatMap(known -> known.suite(row.suite())).map(Suite::tolerance).orElse(null);
          if (old != null
              && !row.status().stopped()
              && !row.answer().isEmpty()
              && !Answers.mayBeEqual(old, row.answer())
              && !Answers.same(
                  LongAnswers.whole(old, before),
                  LongAnswers.whole(row.answer(), after),
                  tolerance)) {
            changed.put(
                key,
                key
                    + ": the answer was "
                    + old
                    + ", and "
                    + row.config()
                    + " now gives "
                    + row.answer());
          }
        });
    List<String> lines =
        new ArrayList<>(changed.values().stream().limit(MOST_ANSWERS_SHOWN).toList());
    if (changed.size() > lines.size()) {
      lines.add(changed.size() + " answers have changed in all");
    }
    return lines;
  }
}
