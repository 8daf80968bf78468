package prunelab.harness.program;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import prunelab.harness.backend.Digests;
import prunelab.harness.runner.UserFiles;
import prunelab.reports.folder.Suite;
import prunelab.search.Config;

/**
 * The digests of a program: what its build wrote, the files that it names, and its {@code depends}.
 */
final class ProgramCode {
  final Builds builds;
  final NamedFiles named;

  private final ProgramFile file;
  private final @Nullable Checker checker;
  private final Set<String> unsteady = new HashSet<>();

  /** Taken once, as what lies in those folders later is no longer what was measured. */
  private @Nullable Map<String, String> shared;

  ProgramCode(ProgramFile file, @Nullable Checker checker) {
    this.file = file;
    this.checker = checker;
    named = new NamedFiles(file.folder());
    builds = new Builds(file, named);
  }

  /** Builds the config first, if need be. */
  synchronized Map<String, String> of(Config config) {
    Map<String, String> code = new TreeMap<>();
    builds.of(config).ifPresent(built -> code.put(Suite.Config.BUILT, built.digest()));
    code.putAll(
        named.digests(file.switches().fill(file.command(), config) + "\n" + file.generating()));
    if (shared == null) {
      shared = shared();
    }
    code.putAll(shared);
    code.keySet().removeAll(unsteady);
    return code;
  }

  synchronized void leaveOutUnsteady(Config config) {
    if (file.build() != null) {
      Map<String, String> first = of(config);
      builds.again(config);

      shared = null;
      of(config)
          .forEach(
              (part, digest) -> {
                if (!digest.equals(first.get(part))) {
                  unsteady.add(part);
                }
              });
    }
  }

  private Map<String, String> shared() {
    Map<String, String> code = new TreeMap<>();
    code.put("the generate command", Digests.of(file.generating() + " " + file.suffix()));
    code.put("the keys files and depends", Digests.of(file.files() + " " + file.depends()));
    code.put(
        Suite.Config.READING,
        Digests.of(
            file.reading()
                + (checker == null
                    ? ""
                    : checker.command()
                        + new NamedFiles(checker.folder()).digests(checker.command()))));
    try {
      for (String name : file.depends()) {
        StringBuilder digests = new StringBuilder();
        for (Path part : UserFiles.code(file.folder().resolve(name))) {
          named.watch(part);
          digests.append(file.folder().relativize(part)).append(Digests.ofCode(part, ""));
        }
        code.put(name, Digests.of(digests.toString()));
      }
      return code;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
