package prunelab.harness.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import prunelab.search.Config;
import prunelab.search.Switchboard;

/** Which configs to run. */
final class ConfigsOption {
  @Option(
      names = "--configs",
      split = ",",
      paramLabel = "C",
      description = "Configs, mixes (plain+memo) and ranges (L01..L12).")
  private List<String> spellings = new ArrayList<>();

  /** The config that a command takes where the user names none. */
  static String usual(Switchboard switchboard) {
    return switchboard.configs().stream().anyMatch(config -> config.name().equals("blog"))
        ? "blog"
        : "all";
  }

  List<Config> configs(Switchboard switchboard, List<String> byDefault) {
    return configs(switchboard, byDefault, List.of());
  }

  /**
   * The same in a sweep with external programs, whose names may stand in the list, as may {@code
   * none}.
   */
  List<Config> configs(Switchboard switchboard, List<String> byDefault, List<String> externals) {
    List<String> own = switchboard.configs().stream().map(Config::name).toList();
    return (spellings.isEmpty() ? byDefault : spellings)
        .stream()
            .filter(
                spelling ->
                    externals.isEmpty()
                        || own.contains(spelling)
                        || !(spelling.equals("none") || externals.contains(spelling)))
            .flatMap(spelling -> switchboard.range(spelling.strip()).stream())
            .distinct()
            .toList();
  }
}
