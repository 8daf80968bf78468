package prunelab.harness.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import prunelab.harness.Lab;
import prunelab.input.BadInputException;
import prunelab.reports.compare.Comparison;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.RunFolder;

/** Small shell programs, from the program file to their rows. */
@EnabledOnOs(OS.LINUX)
class ProgramTest {
  private static final String ECHO = "command = 'cat'\n";

  @TempDir Path directory;
  private Lab lab;

  @BeforeEach
  void setUp() {
    lab = new Lab(directory);
  }

  @ParameterizedTest
  @CsvSource({
    "1.in, 1.ans",
    "1.in, 1.out",
    "01, 01.a",
    "input1.txt, output1.txt",
    "input/1.txt, output/1.txt",
    "in/input1.txt, out/output1.txt",
    "big/1.in, big/1.ans"
  })
  void answerFilesAreFoundAsJudgesNameThem(String input, String answer) throws IOException {
    lab.program(ECHO)
        .tests(
            input,
            "5",
            answer,
            "\ufeff5\r\n",
            input.replace('1', '2'),
            "5",
            answer.replace('1', '2'),
            "6")
        .sweep();
    assertThat(lab.verdicts())
        .containsExactly(
            "all " + input + " solved answer-file",
            "all " + input.replace('1', '2') + " wrong answer-file");
  }

  @Test
  void aCorrectedAnswerFileOrPatternIsHeldAgainstTheKeptOutputs() throws IOException {
    String program = "command = 'echo >> started; cat'\nanswer = 'best (\\d)'\n";
    lab.program(program)
        .tests(
            "1.in", "best 12", "1.ans", "1", "2.in", "best 34", "2.ans", "best 35", "3.in",
            "best 5")
        .sweep();
    assertThat(lab.faults).isZero();
    assertThat(lab.program(program.replace("\\d", "\\d+")).tests("1.ans", "12").sweep().verdicts())
        .containsExactly(
            "all 1.in solved answer-file", "all 2.in wrong answer-file", "all 3.in solved none");
    assertThat(Files.readAllLines(directory.resolve("started")))
        .as("three runs, and one to probe")
        .hasSize(4);
  }

  @Test
  void answerFilesThatAllConfigsContradictAreOldLogs() throws IOException {
    lab.program("command = 'cat # {switches}'\n[switches]\na = { on = 'a' }")
        .tests("1.in", "5", "1.ans", "took 3 s");
    assertThatThrownBy(lab::sweep)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("old logs");
    assertThat(lab.rows()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "exit 0|solved",
        "exit 42|solved",
        "exit 1|wrong",
        "exit 2|wrong",
        "exit 43|wrong",
        "exit 3|error",
        "echo points 10 >&2; exit 7|solved",
        "echo points $(cat {output}) >&2; exit 7|wrong"
      })
  void aCheckersStatusIsReadAsTestlibAndKattisMeanIt(String verdict, String status)
      throws IOException {
    lab.program(ECHO + "check = 'grep -q 1 {input} && exit; : {answer}; " + verdict + "'")
        .tests("1.in", "1", "1.ans", "1", "2.in", "2", "2.ans", "3")
        .sweep();
    assertThat(lab.verdicts().get(1)).startsWith("all 2.in " + status);
  }

  @Test
  void withoutAnAnswerFileTheCheckerTakesTheOutputOfFewerRulesAndNeverTheRunsOwn()
      throws IOException {
    lab.program(
            """
        command = 'echo $((3 {switches})) | tee {input}.out'
        check = 'x=$(cat {output}); [ $((x * x)) = 9 ] && [ $(cat {answer}) = 3 ] && echo >> checked'
        [switches]
        negate = { on = "* -1" }
        spoil = { on = "+ 1" }
        """)
        .tests("1.in", "9")
        .configs("plain");
    assertThat(lab.sweep().verdicts()).containsExactly("plain 1.in solved none");
    assertThat(directory.resolve("checked")).doesNotExist();
    lab.externals = List.of("other=echo -3", "bad=echo 4");
    assertThat(lab.configs("plain", "plain+negate", "all").sweep().verdicts())
        .containsExactly(
            "all 1.in wrong config",
            "bad 1.in wrong config",
            "other 1.in solved config",
            "plain 1.in solved none",
            "plain+negate 1.in solved config");
    assertThat(lab.said).contains("the checker rejects", "guilty rule is spoil");
  }

  @Test
  void aToleranceHoldsAtZeroAndForAnyLengthAlsoInAComparison() throws IOException {
    String program =
        "command = 'for i in $(seq 0 99); do echo $i.000000{switches}; done'\ntolerance = 1e-6\n[switches]\nfast = { on = '1' }";
    assertThat(lab.program(program).tests("1.in", "").sweep().verdicts())
        .containsExactly("all 1.in solved config", "plain 1.in solved none");
    RunFolder before = lab.folder();
    lab.out = "after";
    lab.program(program.replace("000000{", "0000001{")).sweep();
    assertThat(Comparison.of(before, lab.folder()).regressions())
        .noneMatch(line -> line.contains("answer"));
  }

  @Test
  void runsThatShareAFileStopTheSweepUnlessEachHasAFolder() throws IOException {
    lab.write("twice.sh", "sleep 0.05; echo $((2 * $(cat task.in))) > task.out").jobs = 2;
    for (int i = 1; i <= 64; i += 9) {
      lab.tests(i + ".in", "" + i, i + ".ans", "" + 2 * i);
    }
    assertThatThrownBy(lab.program("command = 'cat > task.in; sh twice.sh; cat task.out'")::sweep)
        .hasMessageContaining("--jobs 1");
    lab.out = "own";
    lab.program("command = 'sh twice.sh'\nfiles = { input = 'task.in', output = 'task.out' }")
        .sweep();
    assertThat(lab.verdicts()).hasSize(8).allMatch(row -> row.endsWith("solved answer-file"));
  }

  @Test
  void anInputThatChangesReachesNoLaterRun() throws IOException {
    assertThatThrownBy(lab.program("command = 'echo 22 | tee {input}'").tests("1.in", "1")::sweep)
        .hasMessageContaining("1.in was changed");
  }

  @Test
  void aSavedFaultKeepsItsSuffix() throws IOException {
    lab.program(ECHO).tests("a.cnf.gz", "1", "a.cnf.ans", "2").sweep();
    assertThat(directory.resolve("run/faults/my-all-1.cnf.gz")).hasContent("1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "build = 'echo cat > {program}.sh; cp lib/* {program}.d'; command = 'sh {program}.sh < {program}.d'|what the build wrote",
        "command = 'cat lib/n.txt'|lib/n.txt",
        "command = 'echo 1'; depends = ['lib']|lib",
        "command = 'cat lib/*'|the answer of all"
      })
  void changedCodeIsRefusedUntilItsRowsAreRedone(String lines, String change) throws IOException {
    lab.write("lib/n.txt", "1").program(lines.replace("'; ", "'\n")).tests("1.in", "").sweep();
    assertThatThrownBy(lab.write("lib/n.txt", "2")::sweep)
        .hasMessageContainingAll(change, "--redo");
    lab.redo = true;
    assertThat(lab.sweep().said).contains("1 row run").doesNotContain("kept outputs");
  }

  @Test
  void aLogADatedBuildAndANoisyCountAreNoChange() throws IOException {
    lab.write("run.log", "")
        .write("s.sh", "date +%N > $1; echo 1; date +nodes=%N >&2")
        .tests("1.in", "")
        .program(
            "build = 'date +%s > {program}'\ncommand = 'sh s.sh run.log'\n[counters]\nnodes = 'nodes=(\\d+)'");
    assertThat(lab.sweep().sweep().said).contains("0 rows run, 1 reused");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "command = 'no-such-solver'|not found",
        "command = 'cat'; answer = 'best (.)'|matches nothing",
        "command = 'cat'; countres = 1|line 2",
        "command = 'cat'; build = 'echo broken >&2 && false'|broken",
        "command = 'cat'; check = 'exit 3'|the checker has failed",
        "command = 'cat'; check = 'sh none.sh {answer}'|the checker has failed",
        "command = 'printf %0100000d 1'; answer = '(\\d+) nodes'|takes too long"
      })
  void aProgramThatCannotWorkStopsTheSweepAtItsStart(String lines, String words)
      throws IOException {
    assertThatThrownBy(
            lab.program(lines.replace("'; ", "'\n"))
                    .tests("1.in", "1", "1.ans", "1", "2.in", "2", "2.ans", "2")
                ::sweep)
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(words);
  }

  @Test
  void aCrashOnTheFirstCaseAloneIsARow() throws IOException {
    assertThat(lab.program("command = 'grep 2'").tests("1.in", "1", "2.in", "2").sweep().verdicts())
        .containsExactly("all 1.in error", "all 2.in solved none");
  }

  @Test
  void ordinaryPatternsCopeWithLongLines() {
    assertThat(
            new Finder(".*nodes (\\d+)")
                .last(".".repeat(400_000) + "\nnodes 5")
                .orElseThrow()
                .group())
        .isEqualTo("5");
    assertThat(
            new Finder("v((?: -?\\d+)+)").last("v" + " -17".repeat(50_000)).orElseThrow().group())
        .hasSize(200_000);
  }

  @Test
  void eachExternalGetsItsStatusAndLeavesNoProcess() throws IOException {
    Map<String, String> programs =
        Map.of(
            "tie=echo 1 2 3 5",
            "solved config",
            "reads=read n; read end; [ $n$end = 50 ] && echo 1 2 4 5",
            "solved config",
            "spawns=sleep 987 & echo 1 2 4 5",
            "solved config",
            "worse=echo 1 2 3 4 5",
            "wrong witness",
            "lies=echo 1 2 5",
            "wrong checker",
            "mute=true",
            "wrong checker",
            "hangs=sleep 987 & sleep 987",
            "time-limit",
            "crashes=echo 1 2 4 5; exit 3",
            "error",
            "floods=yes",
            "error",
            "hoards=tail /dev/zero",
            "memory-limit");
    lab.externals = List.copyOf(programs.keySet());
    lab.memory = 64 << 20;
    lab.problem("addition-chains").configs("none").tests("1.in", "5\n").millis(500).sweep();
    assertThat(lab.verdicts())
        .containsExactlyInAnyOrderElementsOf(
            programs.entrySet().stream()
                .map(program -> program.getKey().split("=", 2)[0] + " 1.in " + program.getValue())
                .toList());
    assertThat(ProcessHandle.allProcesses())
        .noneMatch(process -> process.info().commandLine().orElse("").endsWith("sleep 987"));
  }

  @ParameterizedTest
  @CsvSource({
    "0011, 11, wrong",
    "0e12, 0e34, wrong",
    "1000000000001.0, 1000000000000, wrong",
    "0.000000000001, 0.0, solved",
    "1e-12, 5e-12, wrong",
    "1e+06, 1000000, solved"
  })
  void numbersAreComparedAsAJudgeWould(String printed, String answer, String status)
      throws IOException {
    assertThat(
            lab.program(ECHO).tests("readme.in", printed, "readme.ans", answer).sweep().verdicts())
        .containsExactly("all readme.in " + status + " answer-file");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "check = 'cmp -s {output} {answer}'"})
  void bytesThatAreNotUtf8AreKept(String check) throws IOException {
    lab.program(ECHO + check).tests("1.in", "", "2.in", "");
    for (String name : List.of("1.in", "1.ans", "2.in", "2.ans")) {
      Files.write(
          directory.resolve("tests/" + name),
          new byte[] {'a', (byte) (name.equals("2.ans") ? 0xe0 : 0xe9)});
    }
    assertThat(lab.sweep().verdicts())
        .containsExactly("all 1.in solved answer-file", "all 2.in wrong answer-file");
  }

  @Test
  void aLinkedProgramIsThatOfItsOwnBuild() throws IOException {
    lab.program(
            "build = 'echo echo 1{switches} > s.sh; ln -s $PWD/s.sh {program}'\ncommand = 'sh {program}'\n[switches]\na = { on = '5' }")
        .tests("1.in", "")
        .sweep();
    assertThat(lab.rows()).extracting(Row::answer).containsExactlyInAnyOrder("1", "15");
  }

  @Test
  void aHiddenDependencyThatChangesStopsTheSweep() throws IOException {
    lab.write("lib/.conf", "")
        .program("command = 'cd lib; echo 1 >> .conf'\ndepends = ['lib']")
        .tests("1.in", "");
    assertThatThrownBy(lab::sweep).hasMessageContaining("lib/.conf has changed");
  }
}
