package prunelab.harness.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import prunelab.harness.Lab;
import prunelab.harness.ablation.AblationSpec;
import prunelab.harness.engine.Agenda;
import prunelab.harness.engine.Experiment;
import prunelab.harness.rounds.Rounds;
import prunelab.harness.spec.DuelSpec;
import prunelab.harness.spec.InstanceChoice;
import prunelab.harness.spec.MethodChoice;
import prunelab.harness.spec.ProblemChoice;
import prunelab.reports.Report;
import prunelab.reports.compare.Comparison;
import prunelab.reports.compare.Duel;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Status;
import prunelab.reports.folder.View;
import prunelab.reports.model.Measure;
import prunelab.reports.model.Results;
import prunelab.reports.study.Analysis;

/** Switches with values, seeds, goals and validators, on scripts whose truth is known. */
@EnabledOnOs(OS.LINUX)
class ResearchTest {
  private static final String VALUES =
      """
      command = 'echo 1; echo nodes=$(({switches})) >&2'
      generate = 'echo {seed}'
      [counters]
      nodes = 'nodes=(\\d+)'
      [switches]
      depth = { text = "{}", values = [8000, 1000, 2000] }
      half = { on = "/ 2" }
      [configs]
      tuned = ["depth=1000"]
      """;

  @TempDir Path directory;

  private String report(Lab lab, String file) throws IOException {
    Report.write(lab.folder(), new Report.Options(new View(null, null, 0.0), false));
    return Files.readString(lab.folder().directory().resolve(file));
  }

  @Test
  void eachValueIsAConfigWithItsColumnAndItsCurve() throws IOException {
    Lab lab = new Lab(directory).program(VALUES).count(5);
    lab.vary = "depth";
    assertThat(report(lab.sweep(), "summary.csv"))
        .containsPattern("all\\+depth=1000,all\\+depth=8000,.*,500.0,.*,8.0,8.0,8.0,exact");
    assertThat(report(lab, "results.csv").lines())
        .allMatch(line -> line.matches(".*,set_depth|.*,all\\+depth=(\\d+),.*,\\1"));
    assertThat(lab.folder().directory().resolve("charts/values-nodes-depth.png")).exists();
  }

  @Test
  void anAblationTakesAValueFromOneEndToTheOther() throws IOException {
    Lab lab = new Lab(directory).program(VALUES).count(5);
    lab.run(
        new AblationSpec(
                new ProblemChoice(directory.resolve("my.toml").toString(), Map.of(), List.of()),
                "tuned",
                "all+depth=8000",
                null,
                null,
                new InstanceChoice(List.of(), List.of(), Map.of(), 5, null, List.of()),
                new MethodChoice(null, null, lab.memory, null, false, 0))
            .agenda(Optional.empty()));
    assertThat(report(lab, "attribution.csv")).contains("depth,0.125,", "half,2.0,");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[8000, 1000, 2000] | [1] | line 6: values",
        "\"{}\" | \"x\" | line 6: text",
        "depth=1000 | depth=7 | takes one of 8000, 1000, 2000"
      })
  void badValuesGetTheirLine(String good, String bad, String message) {
    assertThatThrownBy(() -> new Lab(directory).program(VALUES.replace(good, bad)).sweep())
        .hasMessageContaining(message);
  }

  @Test
  void everySeedRunsAndTheCostIsTheirGeometricMean() throws IOException {
    Lab lab =
        new Lab(directory)
            .program(
                """
        command = 'echo 1; echo nodes=$((1 << 2 * {seed} * {seed})) >&2; [ {seed} = 1 ] || echo done'
        answer = '^(1)$'
        finished = 'done'
        generate = 'echo 1'
        [counters]
        nodes = 'nodes=(\\d+)'
        """);
    lab.repeats = 2;
    assertThat(lab.sweep().rows())
        .extracting(Row::status)
        .containsExactly(Status.TIME_LIMIT, Status.SOLVED);
    assertThat(report(lab, "summary.csv")).contains(",32.0,true,");
  }

  @Test
  void stoppedRunsAreWeighedByTheirAnswersAndNeverWrong() throws IOException {
    Lab lab =
        new Lab(directory)
            .program(
                """
        command = 'read n; echo cost 999; echo cost $((100 + {switches}))'
        answer = 'cost (\\d+)'
        goal = "min"
        finished = 'optimal'
        generate = 'echo {seed}'
        [switches]
        dive = { on = "(n == 4) * 21", off = "(n < 3) * 10" }
        """)
            .count(4)
            .sweep();
    assertThat(lab.faults).isZero();
    assertThat(report(lab, "quality.csv"))
        .startsWith("config,wins,ties,losses,gap,low,high\n")
        .contains("plain,0,4,0,0.05,0.0,", "all,2,1,1,0.0525,0.0,");
    assertThat(
            Results.read(lab.folder()).suites().get(0).configs().get(0).outcomes().get(0).timeMs())
        .as("its own limit, and not our ten seconds")
        .isLessThan(1000);
  }

  @ParameterizedTest
  @CsvSource({"10.001, solved config", "10.1, wrong witness"})
  void aWitnessBeatsOnlyAnAnswerBeyondTheTolerance(String answer, String verdict)
      throws IOException {
    Lab lab =
        new Lab(directory)
            .program(
                """
                command = 'echo cost {switches}'
                answer = 'cost (\\S+)'
                goal = 'min'
                tolerance = 1e-3
                check = 'true'
                [switches]
                dive = { on = '%s', off = '10.0' }
                """
                    .formatted(answer))
            .tests("1.in", "1");
    assertThat(lab.sweep().verdicts())
        .containsExactly("all 1.in " + verdict, "plain 1.in solved checker");
  }

  @Test
  void aRunHasFinishedWhicheverGroupsOfThePatternMatch() throws IOException {
    Lab lab =
        new Lab(directory)
            .program("command = 'echo Infeasible'\nfinished = 'Optimal( solution)?|Infeasible'")
            .tests("1.in", "1");
    assertThat(lab.sweep().rows()).extracting(Row::status).containsExactly(Status.SOLVED);
  }

  @Test
  void aCountAtTheEndOfStandardOutputDoesNotRunOnIntoStandardError() throws IOException {
    Lab lab =
        new Lab(directory)
            .program(
                """
                command = 'echo 1 > task.out; printf nodes=12; echo 34 ms >&2'
                files = { output = 'task.out' }
                [counters]
                nodes = 'nodes=(\\d+)'
                """)
            .tests("1.in", "1");
    assertThat(lab.sweep().rows().get(0).cost().nodes()).hasValue(12);
  }

  @Test
  void aGeneratedCaseKeepsBytesThatAreNoText() throws IOException {
    Lab lab = new Lab(directory).program("command = 'od -An -tx1'\ngenerate = 'printf \"a\\377\"'");
    assertThat(lab.sweep().rows()).extracting(Row::answer).containsExactly("61 ff");
  }

  @Test
  void eachGeneratorIsAFamilyAndIllegalCasesAreSkipped() throws IOException {
    Lab lab =
        new Lab(directory)
            .program(
                """
        command = 'cat'
        validate = 'read n; [ $((n % 2)) = 0 ]'
        [generate]
        small = 'echo {seed}'
        large = 'echo 10{seed}'
        """)
            .count(2)
            .sweep();
    assertThat(lab.rows())
        .extracting(Row::answer)
        .containsExactlyInAnyOrder("2", "4", "102", "104");
    assertThat(lab.said).contains("refused 4 of 8 cases");
    assertThat(report(lab, "summary-by-family.csv"))
        .contains("\nlarge,my,all,all,2,2,", "\nsmall,");
  }

  @ParameterizedTest
  @CsvSource({
    "1000, 1000, NO_WORSE",
    "1000, 1020, NO_WORSE",
    "1000, 1100, WORSE",
    "1000, 500, NO_WORSE"
  })
  void aDuelEndsAsSoonAsItKnows(int before, int after, Duel.Answer answer) throws IOException {
    Lab lab =
        new Lab(directory)
            .write("old.toml", counting("nodes=", before))
            .write("new.toml", counting("visited ", after));
    Experiment experiment = duelIn(lab, "nodes");
    Duel duel = new Duel(Measure.NODES, 0.03, true);
    lab.planner =
        new Rounds(new Rounds.Aim(duel::needs, needs -> "open", "known"), Duration.ofSeconds(30));
    assertThat(
            duel.find(Analysis.of(lab.run(Agenda.of(experiment, null)).folder(), View.DEFAULT))
                .ending())
        .isEqualTo(answer);
  }

  @ParameterizedTest
  @CsvSource({"5 final, 5, finishes fewer", "5, 500, finds worse answers"})
  void aDuelSeesAProgramThatGivesUp(String before, String after, String words) throws IOException {
    String keys =
        "'\nanswer = '(\\d+)'\ngoal = 'min'\nfinished = 'final'\ngenerate = 'echo {seed}'";
    Lab lab =
        new Lab(directory)
            .write("old.toml", "command = 'echo " + before + keys)
            .write("new.toml", "command = 'echo " + after + keys);
    assertThat(
            new Duel(Measure.TIME, 0.03, true)
                .find(
                    Analysis.of(
                        lab.run(Agenda.of(duelIn(lab, "time"), null)).folder(), View.DEFAULT))
                .sentences()
                .get(0))
        .contains(words);
  }

  @Test
  void oneOddInstanceAmongTiesDoesNotEndADuel() throws IOException {
    Lab lab =
        new Lab(directory)
            .write("old.toml", counting("nodes=", 100))
            .write(
                "new.toml", counting("nodes=", 100).replace("n * 100", "n * (n == 1 ? 900 : 100)"));
    Experiment experiment =
        new DuelSpec(
                new ProblemChoice(directory.resolve("old.toml").toString(), Map.of(), List.of()),
                directory.resolve("new.toml").toString(),
                new InstanceChoice(List.of(), List.of(1), Map.of(), 30, null, List.of()),
                new MethodChoice(null, null, lab.memory, 2, false, 0))
            .experiment("nodes");
    assertThat(
            new Duel(Measure.NODES, 0.03, true)
                .find(Analysis.of(lab.run(Agenda.of(experiment, null)).folder(), View.DEFAULT))
                .ending())
        .isEqualTo(Duel.Answer.OPEN);
  }

  /**
   * It finishes the odd cases, and on the others has the answer that the shell's arithmetic gives.
   */
  private static String optimiser(String answer) {
    return "command = 'read n; set -- {switches}; [ $((n % 2)) = 1 ] && echo 7 final || echo $(("
        + answer
        + ")); echo nodes=$((5000 + n)) >&2'\n"
        + "answer = '^(\\d+)'\ngoal = 'max'\nfinished = 'final'\ngenerate = 'echo {seed}'\n[counters]\nnodes = 'nodes=(\\d+)'\n[switches]\na = { on = '2', off = '1' }";
  }

  @Test
  void worseAnswersOfStoppedRunsKeepADuelFromPassing() throws IOException {
    Lab lab =
        new Lab(directory).write("old.toml", optimiser("100")).write("new.toml", optimiser("10"));
    Duel.Finding finding =
        new Duel(Measure.NODES, 0.03, false)
            .find(
                Analysis.of(lab.run(Agenda.of(duelIn(lab, "nodes"), null)).folder(), View.DEFAULT));
    assertThat(finding.ending()).isNotEqualTo(Duel.Answer.NO_WORSE);
    assertThat(finding.sentences().toString()).contains("better on 0 instances and worse on 5");
  }

  private Comparison compare(String before, String after) throws IOException {
    List<RunFolder> folders = new ArrayList<>();
    for (String toml : List.of(before, after)) {
      folders.add(
          new Lab(Files.createDirectory(directory.resolve("of" + folders.size())))
              .program(toml)
              .configs("all")
              .count(20)
              .sweep()
              .folder());
    }
    return Comparison.of(folders.get(0), folders.get(1));
  }

  @Test
  void worseAnswersOfStoppedRunsAreARegression() throws IOException {
    assertThat(compare(optimiser("100"), optimiser("10")).regressions())
        .anyMatch(words -> words.contains("better on 0 instances and worse on 10"));
  }

  @Test
  void aProgramThatNowGivesUpIsARegression() throws IOException {
    assertThat(compare(optimiser("100"), optimiser("100").replace("7 final", "7")).regressions())
        .anyMatch(words -> words.contains("no longer solves 10 of 20"));
  }

  @ParameterizedTest
  @CsvSource({"100 * $1, keep", "100 / $1, undecided", "100, drop"})
  void adviceWeighsTheAnswersOfStoppedRuns(String answer, String advice) throws IOException {
    Lab lab = new Lab(directory).program(optimiser(answer)).count(12).ablate();
    assertThat(Files.readString(lab.folder().directory().resolve("attribution.csv")))
        .endsWith("," + advice + "\n");
    assertThat(lab.said.contains("never changed")).isEqualTo(advice.equals("drop"));
  }

  @Test
  void aFaultOfALaterSeedIsBlamedUnderThatSeed() throws IOException {
    Lab lab =
        new Lab(directory)
            .program(
                """
    command = 'case "{seed} {switches}" in 2*a*) echo 9;; *) echo 1;; esac'
    generate = 'echo {seed}'
    [switches]
    a = { on = 'a' }
    b = { on = 'b' }
    """)
            .count(1);
    lab.repeats = 3;
    assertThat(lab.sweep().said).contains("The guilty rule is a:");
  }

  private Experiment duelIn(Lab lab, String measure) throws IOException {
    return new DuelSpec(
            new ProblemChoice(directory.resolve("old.toml").toString(), Map.of(), List.of()),
            directory.resolve("new.toml").toString(),
            new InstanceChoice(List.of(), List.of(), Map.of(), null, null, List.of()),
            new MethodChoice(null, null, lab.memory, 2, false, 0))
        .experiment(measure);
  }

  private static String counting(String words, int nodes) {
    return "command = 'read n; echo $n; echo "
        + words
        + "$((n * "
        + nodes
        + ")) >&2'\ngenerate = 'echo {seed}'\n[counters]\nnodes = '"
        + words
        + "(\\d+)'";
  }

  @Test
  void equalFilesPairWhereverTheyLie() throws IOException {
    List<RunFolder> folders = new ArrayList<>();
    for (String place : List.of("a", "b")) {
      folders.add(
          new Lab(Files.createDirectory(directory.resolve(place)))
              .program(place.equals("a") ? "command = 'cat'" : "command = 'tr 2 3'")
              .tests(place + "1.in", "1\n", place + "2.in", "2\n")
              .sweep()
              .folder());
    }
    assertThat(Comparison.of(folders.get(0), folders.get(1)).text())
        .contains("a2.in#1: the answer was 2", "2 -> 2/2");
  }

  @Test
  void aFileFromElsewhereNeedsFourColumns() throws IOException {
    Lab lab =
        new Lab(directory)
            .write(
                "run/results.csv",
                "instance,config,status,seconds\nx,a,solved,0.8\nx,b,solved,0.2\ny,a,time-limit,9\ny,b,solved,2.25\n");
    assertThat(Report.write(lab.folder(), Report.Options.DEFAULT))
        .contains("In seconds, the speed-up of b over a is at least 4.00x");
    lab.write("run/results.csv", "instance,config,status,time\nx,a,solved,0.8\n");
    assertThatThrownBy(() -> Report.write(lab.folder(), Report.Options.DEFAULT))
        .hasMessageContaining("needs its unit");
  }
}
