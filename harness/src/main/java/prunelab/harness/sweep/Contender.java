package prunelab.harness.sweep;

import prunelab.input.BadInputException;
import prunelab.search.Config;

/** What takes a turn on each instance: one of our configs, or the user's program. */
public sealed interface Contender {
  String name();

  /** One of our configs. */
  record Own(Config config) implements Contender {
    @Override
    public String name() {
      return config.name();
    }
  }

  /** A shell command that reads the judge's format. */
  record External(String name, String command) implements Contender {
    /** Reads {@code NAME=COMMAND}. */
    public static External parse(String spelling) {
      String[] parts = spelling.split("=", 2);
      if (parts.length < 2 || !parts[0].matches("[^\\s,]+") || parts[1].isBlank()) {
        throw new BadInputException(
            "--external: expected NAME=COMMAND, with no space or comma in the name, found '"
                + spelling
                + "'");
      }
      return new External(parts[0], parts[1]);
    }
  }
}
