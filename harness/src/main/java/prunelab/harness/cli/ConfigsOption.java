package prunelab.harness.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import prunelab.harness.spec.SweepSpec;
import prunelab.search.Config;
import prunelab.search.Switchboard;

/** Which configs to run. */
final class ConfigsOption {
  @Option(
      names = "--configs",
      split = ",",
      paramLabel = "C",
      description = "Configs, mixes (plain+memo) and ranges (L01..L12).")
  List<String> spellings = new ArrayList<>();

  List<Config> configs(Switchboard switchboard, List<String> byDefault) {
    return SweepSpec.configs(switchboard, spellings.isEmpty() ? byDefault : spellings);
  }
}
