package prunelab.harness.backend;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import prunelab.generators.Dice;
import prunelab.generators.Family;
import prunelab.generators.Generator;
import prunelab.generators.JudgeLimits;
import prunelab.harness.runner.Case;
import prunelab.harness.worker.JavaProblem;
import prunelab.input.BadInputException;
import prunelab.input.Cases;
import prunelab.input.Settings;
import prunelab.input.Tokens;
import prunelab.reports.folder.Suite;
import prunelab.search.Goal;
import prunelab.search.Problem;

/** The cases of a Java problem. */
public final class JavaSource<I> implements Source {
  private final Generator<I> generator;
  private final Problem<I, ?> problem;
  private final Map<String, BigDecimal> options;
  private final KeptCases kept = new KeptCases();

  public static JavaSource<?> of(JavaProblem javaProblem) {
    return new JavaSource<>(javaProblem.generator(), javaProblem);
  }

  /** The generator is that of the problem. */
  public JavaSource(Generator<I> generator, JavaProblem javaProblem) {
    this.generator = generator;
    problem = javaProblem.withOptions(generator.problem());
    options =
        Settings.of("option", problem.options(), javaProblem.options()).values().entrySet().stream()
            .filter(option -> javaProblem.options().containsKey(option.getKey()))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  @Override
  public String problem() {
    return problem.name();
  }

  @Override
  public Map<String, BigDecimal> options() {
    return options;
  }

  @Override
  public Goal goal() {
    return problem.goal();
  }

  @Override
  public List<Family<I>> families() {
    return generator.families();
  }

  @Override
  public Generator.Defaults defaults() {
    return generator.defaults();
  }

  @Override
  public JudgeLimits<Case> judgeLimits() {
    JudgeLimits<I> limits = generator.judgeLimits();
    return new JudgeLimits<>(
        limits.summary(),
        limits.maxSize(),
        input -> limits.admits().and(generator::judgeAllows).test(problem.parse(input.text())));
  }

  @Override
  public IntFunction<Case> generated(Suite.Batch batch, int size) {
    Family<I> family = generator.family(batch.family());
    Settings settings = family.settings(batch.params());
    String name = batch.name(size) + "#";
    return number ->
        kept.get(
            name + number,
            () ->
                new Case(
                    problem.write(family.instance(size, settings, batch.seed(), number)), size));
  }

  @Override
  public void validate(Case input) {
    problem.parse(input.text());
  }

  @Override
  public List<Case> read(Path file) throws IOException {
    List<Case> cases = new ArrayList<>();
    try (InputStream in = Files.newInputStream(file)) {
      Cases<I> reader = new Cases<>(problem, new Tokens(file.toString(), in));
      for (I instance = reader.next(); instance != null; instance = reader.next()) {
        cases.add(caseOf(instance));
      }
    }
    if (cases.isEmpty()) {
      throw new BadInputException(file + ", line 1: expected a case, found none");
    }
    return cases;
  }

  @Override
  public byte[] file(Case input) {
    return problem.framing().file(input.text()).getBytes(UTF_8);
  }

  @Override
  public Optional<Case> sample(String name, int size, Dice dice) {
    Family<I> family = generator.family(name);
    return valid(() -> family.maker().make(size, family.settings(Map.of()), dice));
  }

  @Override
  public Optional<Case> mutate(Case input, int maxSize, Dice dice) {
    return valid(() -> generator.mutate(problem.parse(input.text()), maxSize, dice));
  }

  /** Whether the judge's line is a witness, so that {@link #answerIn} proves what it returns. */
  public boolean outputIsWitness() {
    return problem.outputIsWitness();
  }

  /** See {@link Problem#answerIn}. */
  public String answerIn(Case input, String line) {
    return problem.answerIn(problem.parse(input.text()), line);
  }

  /** The reader is the judge of what is valid, and applies the problem's options. */
  private Optional<Case> valid(Supplier<I> maker) {
    try {
      return Optional.of(problem.parse(problem.write(maker.get())))
          .filter(generator::judgeAllows)
          .map(this::caseOf);
    } catch (BadInputException invalid) {
      return Optional.empty();
    }
  }

  private Case caseOf(I instance) {
    return new Case(problem.write(instance), problem.size(instance));
  }
}
