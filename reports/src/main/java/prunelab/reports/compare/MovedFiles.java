package prunelab.reports.compare;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import prunelab.reports.folder.Origin;
import prunelab.reports.folder.RunInfo;
import prunelab.reports.folder.Suite;
import prunelab.reports.model.Results;

/** Pairs the cases of equal input files, wherever each run found them. */
final class MovedFiles {
  /** By the name of a case in the new run. */
  private final Map<String, Origin> oldOrigins = new HashMap<>();

  MovedFiles(Optional<RunInfo> before, Results oldResults, Optional<RunInfo> after) {
    Map<String, String> oldDigests = digests(before);
    Map<String, Origin> byContent = new HashMap<>();
    oldResults.suites().stream()
        .flatMap(suite -> suite.origins().stream())
        .forEach(
            origin -> {
              int hash = Math.max(0, origin.instance().lastIndexOf('#'));
              Optional.ofNullable(oldDigests.get(origin.instance().substring(0, hash)))
                  .ifPresent(
                      digest -> byContent.put(digest + origin.instance().substring(hash), origin));
            });
    inputs(after)
        .forEach(
            input ->
                IntStream.rangeClosed(1, input.cases())
                    .forEach(
                        number ->
                            Optional.ofNullable(byContent.get(input.sha256() + "#" + number))
                                .ifPresent(
                                    old -> oldOrigins.put(input.file() + "#" + number, old))));
  }

  /** An instance of the new run, as the old one knew it. */
  Origin asBefore(Origin origin) {
    return oldOrigins.getOrDefault(origin.instance(), origin);
  }

  private static Map<String, String> digests(Optional<RunInfo> info) {
    return inputs(info)
        .collect(Collectors.toMap(Suite.Input::file, Suite.Input::sha256, (one, other) -> one));
  }

  private static Stream<Suite.Input> inputs(Optional<RunInfo> info) {
    return info.stream()
        .flatMap(run -> run.plan().suites().stream())
        .flatMap(suite -> suite.inputs().stream());
  }
}
