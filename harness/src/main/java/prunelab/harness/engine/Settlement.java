package prunelab.harness.engine;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.harness.backend.Ability;
import prunelab.harness.backend.Solver;
import prunelab.harness.judge.Judge;
import prunelab.harness.judge.Ruling;
import prunelab.harness.judge.Testimony;
import prunelab.harness.runner.Heartbeat;
import prunelab.harness.runner.Result;
import prunelab.reports.folder.Answers;
import prunelab.reports.folder.Cost;
import prunelab.reports.folder.Evidence;
import prunelab.reports.folder.Ledger;
import prunelab.reports.folder.LongAnswers;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Status;
import prunelab.search.Jobs;

/**
 * Judges each case that has a pending answer, from all of its answers. So a config that joins a
 * folder weeks on can convict a stored row, or acquit one.
 */
final class Settlement {
  /** What is needed of a row. Its number is its place in the file. */
  private record Stored(
      int number, String config, int repeat, Status status, String answer, Evidence evidence) {}

  private record Judged(Status status, Evidence evidence) {}

  /** A run that follows a wrong one would not have been taken. */
  private static final Judged DROPPED = new Judged(Status.WRONG, Evidence.UNKNOWN);

  private final Work work;
  private final Map<String, SortedMap<Integer, List<Stored>>> bySuiteAndInstance = new HashMap<>();
  private final Map<Judged, Judged> shared = new ConcurrentHashMap<>();
  private final @Nullable Judged[] judged;
  private volatile boolean acquitted;
  private int number;

  Settlement(Work work) {
    this.work = work;
    judged = new Judged[Math.toIntExact(work.ledger().booked())];
  }

  /** Returns the ledger of the folder as it then is. */
  Ledger run(List<Experiment> experiments) throws IOException {
    work.folder.forEachWholeRow(this::collect);
    for (Experiment experiment : experiments) {
      Map<String, Solver> solvers = experiment.solversByName();
      try (Referees referees = new Referees(experiment, work);
          Heartbeat unused = new Heartbeat(() -> "judging the answers")) {
        Jobs.each(
            work.jobs,
            List.copyOf(
                bySuiteAndInstance.getOrDefault(experiment.name(), new TreeMap<>()).entrySet()),
            rows -> settle(experiment, solvers, referees, rows.getKey(), rows.getValue()));
      }
    }
    RunInfo info = work.folder.info().orElseThrow();
    Ledger ledger = new Ledger(info.plan(), info.shard());
    number = 0;
    work.folder.rewrite(
        row -> {
          Judged how = judged[number++];
          Row kept = how == null ? row : row.with(how.status, how.evidence);
          return !DROPPED.equals(how) && ledger.book(kept) ? kept : null;
        });
    return ledger;
  }

  boolean hasAcquitted() {
    return acquitted;
  }

  private void collect(Row row) {
    boolean byOthers =
        row.status() == Status.SOLVED
            ? row.evidence() != Evidence.ANSWER_FILE
            : row.evidence() == Evidence.CONFIG || row.evidence() == Evidence.WITNESS;
    if (byOthers) {
      bySuiteAndInstance
          .computeIfAbsent(row.suite(), first -> new TreeMap<>())
          .computeIfAbsent(work.ledger().instanceOf(row), first -> new ArrayList<>())
          .add(
              new Stored(
                  number,
                  row.config().intern(),
                  row.repeat(),
                  row.status(),
                  row.answer().intern(),
                  row.evidence()));
    }
    number++;
  }

  private void settle(
      Experiment experiment,
      Map<String, Solver> solvers,
      Referees referees,
      int index,
      List<Stored> rows) {
    List<Stored> pending = rows.stream().filter(row -> row.evidence == Evidence.PENDING).toList();
    boolean byOutputs =
        rows.stream()
            .anyMatch(
                row -> requireNonNull(solvers.get(row.config)).can(Ability.CHECKS_AGAINST_OTHERS));
    if (pending.isEmpty() || (!byOutputs && repeatEarlierRows(pending, rows))) {
      return;
    }
    Instances.Instance instance = experiment.instances().get(index);
    Judge judge = referees.judge(instance.input(), 1);
    Map<Stored, Testimony> heard = new LinkedHashMap<>();
    for (Stored row : rows.stream().sorted(Comparator.comparingInt(Stored::repeat)).toList()) {
      Solver solver = requireNonNull(solvers.get(row.config));
      heard.put(
          row,
          judge.hear(
              solver,
              byOutputs
                  ? referees.again(solver, instance.input(), row.repeat)
                  : Result.solved(answerOf(row, pending), "", Cost.ofWall(0))));
    }
    List<Testimony> ofReferees =
        heard.values().stream()
            .flatMap(testimony -> referees.of(testimony.solver()).stream())
            .distinct()
            .map(judge::ask)
            .filter(testimony -> !heard.containsValue(testimony))
            .toList();
    Map<Stored, Ruling> rulings = new LinkedHashMap<>();
    heard.forEach((row, testimony) -> rulings.put(row, judge.rule(testimony)));
    Set<String> convicted = new HashSet<>();
    Map<Map.Entry<Solver, Integer>, Testimony> alone = new HashMap<>();
    rulings.forEach(
        (row, ruling) -> {
          Solver solver = requireNonNull(solvers.get(row.config));
          Result result = ruling.result();
          Testimony against = ruling.against();
          // A run that does not end a second time has left no output to judge.
          Judged how =
              result.status().stopped()
                  ? new Judged(Status.SOLVED, Evidence.NONE)
                  : new Judged(result.status(), result.evidence());
          if (convicted.contains(row.config)) {
            how = DROPPED;
          } else if (result.isFault() && !how.equals(new Judged(row.status, row.evidence))) {
            if (against != null) {
              UnaryOperator<Testimony> rerun =
                  any ->
                      alone.computeIfAbsent(
                          Map.entry(any.solver(), repeatOf(any, heard)),
                          run ->
                              new Testimony(
                                  any.solver(),
                                  referees.alone(any.solver(), instance.input(), run.getValue())));
              Testimony suspect = requireNonNull(heard.get(row));
              work.lanes.requireFaultAlone(
                  solver,
                  instance.input(),
                  () ->
                      Stream.of(suspect, against)
                              .allMatch(any -> rerun.apply(any).result().status() == Status.SOLVED)
                          && !judge.hold(rerun.apply(suspect), rerun.apply(against)).isFault());
            }
            Judge blaming = judge;
            if (row.repeat > 1 && solver.can(Ability.TAKES_A_SEED)) {
              // What other seeds gave says nothing of the rule behind this fault.
              blaming = referees.judge(instance.input(), row.repeat);
              if (against != null) {
                blaming.hear(against.solver(), against.result());
              }
              blaming.hear(solver, requireNonNull(heard.get(row)).result());
            }
            work.faults.add(
                experiment, solver, instance, solver.withSeed(result, row.repeat), blaming);
          }
          if (result.status().failed()) {
            convicted.add(row.config);
          } else if (row.status == Status.WRONG) {
            acquitted = true;
          }
          mark(row, how);
        });
    ofReferees.forEach(
        referee ->
            work.faults.addOfReferee(
                experiment, referee.solver(), instance, judge.rule(referee).result(), judge));
  }

  /** It is a program's seed. A referee has the first. */
  private static int repeatOf(Testimony testimony, Map<Stored, Testimony> heard) {
    return heard.entrySet().stream()
        .filter(row -> row.getValue().equals(testimony))
        .mapToInt(row -> row.getKey().repeat)
        .min()
        .orElse(1);
  }

  /**
   * A later repeat with its config's earlier answer fares as that did. Tells whether all are such.
   */
  private boolean repeatEarlierRows(List<Stored> pending, List<Stored> rows) {
    Map<String, Stored> earlier = new HashMap<>();
    rows.stream()
        .filter(
            row ->
                row.status == Status.SOLVED
                    && row.evidence != Evidence.PENDING
                    && row.evidence != Evidence.UNKNOWN)
        .forEach(row -> earlier.put(row.config, row));
    for (Stored row : pending) {
      Stored same = earlier.get(row.config);
      if (same == null || !same.answer.equals(row.answer)) {
        return false;
      }
      mark(row, new Judged(same.status, same.evidence));
    }
    return true;
  }

  /** A spreadsheet may have cut the digits of an older row's answer. */
  private String answerOf(Stored row, List<Stored> pending) {
    String cell =
        row.evidence == Evidence.PENDING
            ? row.answer
            : pending.stream()
                .map(Stored::answer)
                .filter(other -> Answers.mayBeEqual(row.answer, other))
                .findFirst()
                .orElse(row.answer);
    return LongAnswers.whole(cell, work.folder);
  }

  private void mark(Stored row, Judged how) {
    judged[row.number] = shared.computeIfAbsent(how, first -> first);
  }
}
