package prunelab.harness.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import prunelab.harness.program.Program;
import prunelab.harness.runner.Case;
import prunelab.reports.tree.TreeText;

@EnabledOnOs(OS.LINUX)
class ProgramTreesTest {
  @TempDir Path directory;

  private ProgramTrees trees(String script) throws IOException {
    Files.writeString(directory.resolve("search.sh"), script);
    Program program =
        Program.read(
            Files.writeString(
                directory.resolve("my.toml"),
                "command = 'sh search.sh {switches}'\ntrace = 'trace'\n[switches]\nbound = { on = 'on', off = 'off' }"),
            name -> null,
            null);
    return ProgramTrees.of(
        program,
        new Case("1", 1),
        List.of(program.solver("plain").config(), program.solver("all").config()),
        Duration.ofSeconds(20));
  }

  @Test
  void aRuleIsCreditedWithTheBranchThatItCuts() throws IOException {
    ProgramTrees trees =
        trees(
            """
        [ $2 = trace ] && exec >&2
        echo '@node 0 top'; echo '@node 5 a'; echo '@found'; echo chatter
        if [ $1 = on ]; then echo '@cut 0 bound'; else echo '@node 5 b'; echo '@node 6 c'; fi
        """);
    assertThat(TreeText.of(trees.traces()))
        .containsExactly(
            "plain: 4 nodes",
            "Of these nodes, all saves by each rule: bound 2.",
            "all: 2 nodes; cuts: bound 1");
    assertThat(trees.traces().get(1).visits().get(1).isSolution).isTrue();
  }

  @Test
  void aSearchThatNeverEndsSaysWhereItsNodesWent() throws IOException {
    ProgramTrees trees =
        trees(
            "exec >&2; echo '@node 0 top'; echo '@node 1 quick'; echo '@node 1 swamp'; exec yes '@node 2 a move with a rather long name'");
    assertThat(trees.faults()).isEmpty();
    assertThat(TreeText.of(trees.traces()))
        .contains("Of its first 200000 nodes, 99% lie under one node, 2 levels down: top > swamp");
  }

  @Test
  void aMalformedLineGetsItsNumberAndTheNodesBeforeItStay() throws IOException {
    ProgramTrees trees =
        trees("exec >&2; echo '@node 0 top'; echo '@node one'; echo '@node 1 later'");
    assertThat(trees.faults().get(0)).contains("line 2", "@node one");
    assertThat(trees.traces().get(0).visits()).hasSize(1);
  }
}
