package prunelab.harness.cli;

import static java.util.stream.Collectors.joining;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import prunelab.generators.Family;
import prunelab.generators.Generator;
import prunelab.input.Parameter;
import prunelab.search.Config;
import prunelab.search.Problem;
import prunelab.search.Switchboard;
import prunelab.search.Technique;

@Command(
    description = "Shows the problems, or one problem's techniques, configs, families and options.",
    footer = "%nExample: prunelab list sticks")
final class ListCommand implements Runnable {
  @Mixin private final ProblemOptions chosen = new ProblemOptions();

  @Override
  public void run() {
    if (!chosen.isGiven()) {
      chosen
          .subjectOrAll()
          .forEach(subject -> line(subject.problem().name(), subject.problem().summary()));
      return;
    }
    Generator<?> generator = chosen.subject().generator();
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
            + " --size "
            + defaults.sizes().stream().map(Object::toString).collect(joining(","))
            + " --count "
            + defaults.count()
            + " --time-limit "
            + defaults.timeLimit().toMillis()
            + "ms");
  }

  private static void techniques(Switchboard switchboard) {
    heading("Techniques");
    for (Switchboard.Switch entry : switchboard.switches()) {
      String requires = entry.requires().stream().map(Technique::id).collect(joining(" and "));
      line(
          "  " + entry.technique().id(),
          entry.summary() + (requires.isEmpty() ? "" : " (requires " + requires + ")"));
    }
  }

  private static void configs(Switchboard switchboard) {
    heading("Configs (mix them as plain+TECHNIQUE or blog+no-TECHNIQUE)");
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
