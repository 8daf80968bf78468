package prunelab.reports.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import prunelab.reports.Examples;
import prunelab.reports.Fixtures;
import prunelab.reports.Report;
import prunelab.reports.folder.OwnFiles;
import prunelab.reports.folder.Row;
import prunelab.reports.folder.Rule;
import prunelab.reports.folder.RunFolder;
import prunelab.reports.folder.Status;
import prunelab.reports.tree.Branch;
import prunelab.reports.tree.Explorer;
import prunelab.reports.tree.Stage;
import prunelab.reports.tree.Trace;

class BrowserTest {
  /** Presses headings as a reader would, and leaves what it saw in the title. */
  private static final String READER =
      """
      <script>
      addEventListener("load", () => {
        const table = document.querySelector("table");
        const press = column => {
          const heading = table.tHead.rows[0].cells[column];
          heading.querySelector("button").focus();
          document.activeElement.click();
          const names = [...table.tBodies[0].rows].map(row => row.querySelector("span").textContent);
          return heading.getAttribute("aria-sort") + " " + names;
        };
        const drawn = document.images.length > 0 && [...document.images].every(image => image.naturalWidth);
        document.title = [press(2), press(2), press(0), drawn].join("; ");
      });
      </script>
      """;

  @TempDir Path directory;

  @Test
  void thePageAloneShowsItsChartsAndSortsByValue() throws IOException, InterruptedException {
    Optional<Path> browser = browser();
    assumeTrue(browser.isPresent() || "true".equals(System.getenv("CI")), "no browser on PATH");
    assertThat(browser).as("Chromium on PATH, which CI requires").isPresent();

    List<Row> rows = Examples.rows();
    rows.add(Fixtures.row("uncounted", 1, 1, Status.SOLVED, null, 1));
    RunFolder folder = Fixtures.folder(directory.resolve("run"), rows);
    Report.write(folder, Report.Options.DEFAULT);
    Path page =
        Files.writeString(
            directory.resolve("alone.html"),
            Files.readString(folder.directory().resolve("index.html")) + READER);

    // As text, the medians 18, 200 and 1.8k would come in another order.
    assertThat(load(browser.orElseThrow(), page))
        .contains(
            "<title>ascending hundred,nine,plain,uncounted; descending plain,nine,hundred,uncounted; ascending hundred,nine,plain,uncounted; true</title>");
  }

  @Test
  void theExplorerStepsFoldsAndKeepsNamesAsText() throws IOException, InterruptedException {
    assumeTrue(browser().isPresent(), "no browser on PATH");
    String name = "</script><script>document.body.id='ran'</script>";
    Branch top = new Branch("");
    List<Branch> visits = Stream.of("root", name, "below", "last").map(Branch::new).toList();
    top.children.add(visits.get(0));
    visits.get(0).children.addAll(List.of(visits.get(1), visits.get(3)));
    visits.get(1).children.add(visits.get(2));
    visits.get(3).cuts.add(name);
    Trace trace =
        new Trace(name, top, visits, List.of(), new TreeMap<>(), Map.of(), 4, false, false);
    Path page =
        Explorer.write(
            new OwnFiles(directory),
            name,
            new Stage("sequence", 0, 0, List.of()),
            false,
            List.of(trace),
            List.of(new Rule(name, name, "It is so.")));
    Files.writeString(
        page,
        """
        <script>
        addEventListener("load", () => {
          const press = key => {
            dispatchEvent(new KeyboardEvent("keydown", { key }));
            return document.getElementById("position").textContent;
          };
          const seen = ["ArrowRight", "f", "ArrowRight"].map(press);
          const story = document.getElementById("story").textContent;
          document.title = [...seen, story.includes("<script>") && story.includes("It is so."), document.body.id].join("; ");
        });
        </script>
        """,
        StandardOpenOption.APPEND);
    assertThat(load(browser().orElseThrow(), page))
        .containsPattern("<title>Node 2 of 4; Node 2 of 4; Node 4 of 4; true; ?</title>");
  }

  private static Optional<Path> browser() {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getenv().getOrDefault("PATH", ""))
        .flatMap(
            folder ->
                Stream.of("chromium", "chromium-browser", "google-chrome")
                    .map(name -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst();
  }

  private String load(Path browser, Path page) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                browser.toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + directory.resolve("profile")));
    if ("root".equals(System.getProperty("user.name"))) {
      // Chromium refuses to start its sandbox as root.
      command.add("--no-sandbox");
    }
    Collections.addAll(command, "--dump-dom", page.toUri().toString());
    Path dom = directory.resolve("dom.html");
    Path log = directory.resolve("browser.log");
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(dom.toFile())
            .redirectError(log.toFile())
            .start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("the browser ends").isTrue();
      assertThat(process.exitValue()).as(Files.readString(log)).isZero();
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
    }
    return Files.readString(dom);
  }
}
