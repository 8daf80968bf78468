package prunelab.reports.study;

import java.util.ArrayList;
import java.util.List;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Shard;
import prunelab.reports.folder.Shell;
import prunelab.reports.model.Measure;
import prunelab.reports.text.Plural;

/** How to run it again, and the machines that the times belong to. */
public record RunSection(String command, String hardware, List<String> warnings, RunInfo info) {
  public static RunSection of(RunInfo info) {
    List<String> warnings = new ArrayList<>();
    if (!info.shard().equals(Shard.WHOLE)) {
      warnings.add("This is only shard " + info.shard() + " of the run.");
    }
    for (RunInfo.Machine other : info.otherMachines()) {
      warnings.add(
          "Some times come from different hardware or another JVM: "
              + hardware(other)
              + "; "
              + other.jvm()
              + ".");
    }
    return new RunSection(
        "./prunelab " + Shell.quote(info.command()), hardware(info.machine()), warnings, info);
  }

  private static String hardware(RunInfo.Machine machine) {
    return machine.cpu()
        + "; "
        + Plural.of(machine.cores(), "core")
        + "; "
        + Measure.MEMORY.format((double) machine.memoryBytes());
  }
}
