package prunelab.harness.program;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import prunelab.generators.Dice;
import prunelab.generators.Family;
import prunelab.generators.Generator;
import prunelab.generators.JudgeLimits;
import prunelab.harness.backend.Source;
import prunelab.harness.runner.Case;
import prunelab.harness.runner.Exit;
import prunelab.harness.runner.Words;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Status;
import prunelab.reports.folder.Suite;
import prunelab.reports.text.Plural;
import prunelab.search.Goal;

/**
 * Another source's cases, less those that a user's validator refuses. The user's own files are not
 * its business.
 */
final class ValidSource implements Source {
  private static final List<Integer> LEGAL = List.of(0, 42);
  private static final int MOST_IN_A_ROW = 300;
  private static final Duration LIMIT = Duration.ofSeconds(30);

  private final Source all;
  private final String command;
  private final Path folder;
  private final Runnable build;

  /** For each batch and size, the numbers of its legal cases so far. */
  private final Map<String, List<Integer>> numbers = new HashMap<>();

  private long tried;
  private long refused;
  private int refusedInARow;

  ValidSource(Source all, String command, Path folder, Runnable build) {
    this.all = all;
    this.command = command;
    this.folder = folder;
    this.build = build;
  }

  @Override
  public IntFunction<Case> generated(Suite.Batch batch, int size) {
    IntFunction<Case> any = all.generated(batch, size);
    return number -> any.apply(numberOfLegal(batch.name(size), number, any));
  }

  private synchronized int numberOfLegal(String name, int number, IntFunction<Case> any) {
    List<Integer> legal = numbers.computeIfAbsent(name, first -> new ArrayList<>(List.of(0)));
    for (int next = legal.get(legal.size() - 1) + 1; legal.size() <= number; next++) {
      if (isLegal(any.apply(next))) {
        legal.add(next);
      }
    }
    return legal.get(number);
  }

  @Override
  public Optional<Case> sample(String family, int size, Dice dice) {
    return all.sample(family, size, dice).filter(this::isLegal);
  }

  @Override
  public Optional<Case> mutate(Case input, int maxSize, Dice dice) {
    return all.mutate(input, maxSize, dice).filter(this::isLegal);
  }

  private synchronized boolean isLegal(Case input) {
    build.run();
    Exit exit =
        Tools.run(
            supervisor ->
                Template.withPaths(
                    "exec <{input}; " + command,
                    Map.of("input", supervisor.file("case" + suffix(), file(input)))),
            folder,
            LIMIT);
    boolean legal = LEGAL.contains(exit.exitStatus());
    tried++;
    refused += legal ? 0 : 1;
    refusedInARow = legal ? 0 : refusedInARow + 1;
    boolean ran =
        exit.status() == Status.SOLVED && !ProcessRunner.NOT_STARTED.contains(exit.exitStatus());
    if (!ran || refusedInARow == MOST_IN_A_ROW) {
      throw new BadInputException(
          "validate "
              + (ran
                  ? "refused " + MOST_IN_A_ROW + " cases in a row"
                  : "did not start, or did not end")
              + Words.quoted(exit.output() + "\n" + exit.errors())
              + "\n  The command was: "
              + command);
    }
    return legal;
  }

  @Override
  public synchronized Optional<String> skipped() {
    return Optional.of(
            "The validator refused "
                + refused
                + " of "
                + Plural.of(tried, "case")
                + ", which were skipped.")
        .filter(sentence -> refused > 0);
  }

  @Override
  public String problem() {
    return all.problem();
  }

  @Override
  public Map<String, BigDecimal> options() {
    return all.options();
  }

  @Override
  public Goal goal() {
    return all.goal();
  }

  @Override
  public List<? extends Family<?>> families() {
    return all.families();
  }

  @Override
  public List<String> usualFamilies() {
    return all.usualFamilies();
  }

  @Override
  public Generator.Defaults defaults() {
    return all.defaults();
  }

  @Override
  public JudgeLimits<Case> judgeLimits() {
    return all.judgeLimits();
  }

  @Override
  public void validate(Case input) {
    all.validate(input);
  }

  @Override
  public List<Case> read(Path file) throws IOException {
    return all.read(file);
  }

  @Override
  public boolean sizesFilesInBytes() {
    return all.sizesFilesInBytes();
  }

  @Override
  public String suffix() {
    return all.suffix();
  }

  @Override
  public byte[] file(Case input) throws IOException {
    return all.file(input);
  }
}
