package prunelab.harness.tree;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import prunelab.harness.program.Program;
import prunelab.harness.program.TracedRun;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Words;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Answers;
import prunelab.reports.folder.Rule;
import prunelab.reports.tree.Pairing;
import prunelab.reports.tree.Trace;
import prunelab.search.Config;
import prunelab.search.Limits;
import prunelab.search.Switchboard;

/**
 * The traces of some configs of a program on one case, each marked with what the next saves.
 *
 * @param faults sentences on malformed lines, crashes and counts that differ from the trace
 */
public record ProgramTrees(
    List<Trace> traces, List<Rule> rules, List<String> faults, List<String> warnings) {
  public static ProgramTrees of(
      Program program, Case input, List<Config> configs, Duration timeLimit) {
    Program traced = TracedRun.traced(program);
    List<Trace> traces = new ArrayList<>();
    List<String> faults = new ArrayList<>();
    List<String> warnings = new ArrayList<>();
    Map<String, String> answers = new LinkedHashMap<>();
    for (Config config : configs) {
      TracedRun run = TracedRun.of(traced, config, input, Limits.ofTime(timeLimit));
      TraceReader reader = new TraceReader(run.trace());
      Trace trace = reader.trace(config.name(), run.exit().status());
      String fault =
          !reader.fault.isEmpty()
              ? reader.fault
              : run.exit().status().failed()
                  ? "it ended with status " + run.exit().exitStatus()
                  : "";
      if (trace.visits().isEmpty()) {
        throw new BadInputException(
            config.name()
                + " printed no line \"@node DEPTH LABEL\" on standard error"
                + (fault.isEmpty() ? "; does the key trace switch that on?" : ": " + fault)
                + Words.quoted(run.trace())
                + "\n  The command was: "
                + program.command(config));
      }
      if (!fault.isEmpty()) {
        faults.add(config.name() + ": " + fault + ". The nodes before that are drawn.");
      }
      run.ownCount().stream()
          .filter(count -> !trace.stopped() && count != trace.nodes())
          .forEach(
              count ->
                  warnings.add(
                      config.name()
                          + " counts "
                          + count
                          + " nodes itself, but traces "
                          + trace.nodes()
                          + "."));
      traces.add(trace);
      if (!run.answer().isEmpty() && !trace.stopped()) {
        disagreement(config.name(), run.answer(), answers, program.description().tolerance())
            .ifPresent(warnings::add);
        answers.put(config.name(), run.answer());
      }
    }
    for (int i = 1; i < traces.size(); i++) {
      pairing(program.switchboard(), configs.get(i - 1), configs.get(i), traces.get(i))
          .apply(traces.get(i - 1), traces.get(i));
    }
    Map<String, Rule> rules = new LinkedHashMap<>();
    program.description().rules().forEach(rule -> rules.put(rule.id(), rule));
    traces.forEach(
        trace ->
            trace
                .cuts()
                .keySet()
                .forEach(
                    id -> rules.putIfAbsent(id, new Rule(id, "A cut of the program's own", ""))));
    return new ProgramTrees(traces, List.copyOf(rules.values()), faults, warnings);
  }

  /** A warning on the first earlier config that answers otherwise. */
  private static Optional<String> disagreement(
      String config, String answer, Map<String, String> earlier, @Nullable Double tolerance) {
    return earlier.entrySet().stream()
        .filter(other -> !Answers.same(other.getValue(), answer, tolerance))
        .findFirst()
        .map(
            other ->
                config
                    + " answers "
                    + Words.visible(Words.difference(answer, other.getValue()))
                    + ", and "
                    + other.getKey()
                    + " "
                    + Words.visible(Words.difference(other.getValue(), answer))
                    + ", so a rule may be unsound.");
  }

  /** A branch is put down to a rule that cuts there, or to the only one that is added. */
  private static Pairing pairing(
      Switchboard switchboard, Config weaker, Config stronger, Trace trace) {
    List<String> had =
        switchboard.switchesOf(weaker).stream().map(entry -> entry.technique().id()).toList();
    List<String> added =
        switchboard.switchesOf(stronger).stream()
            .map(entry -> entry.technique().id())
            .filter(id -> !had.contains(id))
            .toList();
    boolean onlyOne = added.size() == 1 && stronger.includes(weaker);
    return new Pairing(
        trace.cuts().keySet().stream().filter(id -> !had.contains(id)).collect(Collectors.toSet()),
        onlyOne ? added.get(0) : "",
        onlyOne || trace.cuts().keySet().containsAll(added));
  }
}
