package prunelab.harness.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import prunelab.generators.Family;
import prunelab.generators.Generator;
import prunelab.harness.backend.Source;
import prunelab.harness.engine.Instances;
import prunelab.harness.program.Program;
import prunelab.harness.program.TryOut;
import prunelab.harness.runner.Case;
import prunelab.input.Parameter;
import prunelab.search.Config;
import prunelab.search.Limits;
import prunelab.search.Problem;
import prunelab.search.Switchboard;
import prunelab.search.Technique;

@Command(
    description =
        "Shows the problems, or one problem's rules, configs, families and options. Given a program file, it tries the program once, and shows what each pattern matched.",
    footer = "%nExample: prunelab list sticks")
final class ListCommand implements Callable<Integer> {
  private static final int SIZE_TO_TRY = 10;
  private static final int MOST_TO_CHOOSE_FROM = 50;
  private static final Duration TIME_TO_TRY = Duration.ofSeconds(10);

  @Mixin private final ProblemOptions chosen = new ProblemOptions();

  @Mixin private final InstanceOptions instances = new InstanceOptions();

  @Override
  public Integer call() throws IOException {
    if (chosen.choice().isProgramFile()) {
      return show(chosen.choice().program());
    }
    if (chosen.choice().isGiven()) {
      show(chosen.choice().javaProblem().generator());
    } else {
      chosen
          .choice()
          .javaProblemOrAll()
          .forEach(
              javaProblem -> line(javaProblem.problem().name(), javaProblem.problem().summary()));
    }
    return Main.DONE;
  }

  private int show(Program program) throws IOException {
    System.out.println(program.description().name() + ": a program");
    techniques(program.switchboard());
    configs(program.switchboard());
    Source source = program.source();
    if (instances.choice().files().isEmpty() && source.families().isEmpty()) {
      program.prepare(program.switchboard().config("all"));
      heading("To try it and see what each pattern matches, add --input FILE.");
      return Main.DONE;
    }
    List<Integer> sizes = source.defaults().sizes();
    Instances all =
        instances
            .choice()
            .instances(source, List.of(sizes.isEmpty() ? SIZE_TO_TRY : sizes.get(0)), 1);
    Case input =
        IntStream.range(0, Math.min(all.count(), MOST_TO_CHOOSE_FROM))
            .mapToObj(index -> all.get(index).input())
            .min(Comparator.comparingInt(Case::size))
            .orElseThrow();
    TryOut tried = new TryOut(program, input, Limits.ofTime(TIME_TO_TRY));
    heading("One run of all, on " + input.name());
    tried.lines().forEach(System.out::println);
    if (tried.result().status().stopped()) {
      heading("It was stopped, so a right pattern may match nothing. Try an easier input.");
    }
    if (tried.result().status().failed()) {
      System.err.println(
          "prunelab: that run counts as "
              + tried.result().status().id()
              + ": "
              + tried.result().fault());
    }
    return switch (tried.result().status()) {
      case ERROR -> Main.BAD_INPUT;
      case WRONG -> Main.FAULT;
      default -> Main.DONE;
    };
  }

  private static void show(Generator<?> generator) {
    Problem<?, ?> problem = generator.problem();
    System.out.println(problem.name() + ": " + problem.summary());
    techniques(problem.switchboard());
    configs(problem.switchboard());
    heading("Families (--family) and their parameters (--param)");
    for (Family<?> family : generator.families()) {
      line(
          "  " + family.name(),
          family.summary() + " (sizes " + family.minSize() + ".." + family.maxSize() + ")");
      family.parameters().forEach(parameter -> parameter("    ", parameter));
    }
    if (!problem.options().isEmpty()) {
      heading("Options (--option)");
      problem.options().forEach(option -> parameter("  ", option));
    }
    if (generator.judgeLimits().maxSize() < Integer.MAX_VALUE) {
      heading("The judge's limits, which a user's program is held to");
      System.out.println("  " + generator.judgeLimits().summary());
    }
    Generator.Defaults defaults = generator.defaults();
    heading("The default sweep");
    System.out.println(
        "  --configs "
            + String.join(",", defaults.configs())
            + defaults.picture().families().stream()
                .map(family -> " --family " + family)
                .collect(joining())
            + " --size "
            + defaults.picture().sizes().stream().map(Object::toString).collect(joining(","))
            + " --count "
            + defaults.picture().count()
            + " --time-limit "
            + defaults.timeLimit().toMillis()
            + "ms");
  }

  private static void techniques(Switchboard switchboard) {
    heading("Rules");
    for (Switchboard.Switch entry : switchboard.switches()) {
      String requires = entry.requires().stream().map(Technique::id).collect(joining(" and "));
      line(
          "  " + entry.technique().id(),
          entry.summary() + (requires.isEmpty() ? "" : " (requires " + requires + ")"));
    }
  }

  private static void configs(Switchboard switchboard) {
    heading("Configs (mix them as plain+RULE or all+no-RULE)");
    for (Config config : switchboard.configs()) {
      Config twin =
          switchboard.configs().stream().filter(config::sameSearchAs).findFirst().orElseThrow();
      line(
          "  " + config.name(),
          config.summary()
              + (twin.equals(config) ? "" : " (the same search as " + twin.name() + ")"));
    }
  }

  private static void parameter(String indent, Parameter parameter) {
    line(
        indent + parameter.name(),
        parameter.summary()
            + " ("
            + parameter.number(parameter.min())
            + ".."
            + parameter.number(parameter.max())
            + ", default "
            + parameter.number(parameter.byDefault())
            + ")");
  }

  private static void heading(String text) {
    System.out.println("\n" + text);
  }

  private static void line(String name, String text) {
    System.out.printf("%-21s %s%n", name, text);
  }
}
