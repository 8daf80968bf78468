package prunelab.reports.page;

import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import prunelab.reports.folder.RunInfo;

/** How to run it again, and the machine that the times belong to. */
record RunSection(String command, String hardware, RunInfo info) {
  private static final Pattern PLAIN_WORD = Pattern.compile("[\\w@%+=:,./-]+");

  static RunSection of(RunInfo info) {
    RunInfo.Machine machine = info.machine();
    return new RunSection(
        Stream.concat(Stream.of("./prunelab"), info.command().stream())
            .map(RunSection::shellQuoted)
            .collect(joining(" ")),
        machine.cpu()
            + "; "
            + Words.count(machine.cores(), "core")
            + "; "
            + Words.bytes(machine.memoryBytes()),
        info);
  }

  private static String shellQuoted(String word) {
    return PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
