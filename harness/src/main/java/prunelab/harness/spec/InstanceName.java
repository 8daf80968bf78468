package prunelab.harness.spec;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import prunelab.harness.backend.Source;
import prunelab.harness.runner.Case;
import prunelab.input.BadInputException;
import prunelab.reports.text.Plural;

/** Finds the case that a row's {@code instance} names. */
public final class InstanceName {
  private static final Pattern NUMBERED = Pattern.compile("(.+)#([1-9]\\d{0,8})");
  private static final Pattern GENERATED =
      Pattern.compile("([^/]+)/(\\d{1,9})(?:/([^/]+=[^/]+))?/seed=(-?\\d{1,18})");

  private InstanceName() {}

  public static Case find(String name, Source source) throws IOException {
    Matcher numbered = NUMBERED.matcher(name.strip());
    if (!numbered.matches()) {
      throw new BadInputException(
          "--instance: expected a name that ends in the case's number, such as 'uniform/20/seed=1#3', found '"
              + name
              + "'");
    }
    int number = Integer.parseInt(numbered.group(2));
    Matcher batch = GENERATED.matcher(numbered.group(1));
    if (!batch.matches()) {
      List<Case> cases = source.read(Path.of(numbered.group(1)));
      if (number > cases.size()) {
        throw new BadInputException(
            "--instance: " + numbered.group(1) + " has only " + Plural.of(cases.size(), "case"));
      }
      return cases.get(number - 1);
    }
    Map<String, String> params = new LinkedHashMap<>();
    Pattern.compile("([^;=]+)=([^;]+)")
        .matcher(requireNonNullElse(batch.group(3), ""))
        .results()
        .forEach(param -> params.put(param.group(1), param.group(2)));
    int size = Integer.parseInt(batch.group(2));
    InstanceChoice choice =
        new InstanceChoice(
            List.of(batch.group(1)),
            List.of(size),
            params,
            number,
            Long.valueOf(batch.group(4)),
            List.of());
    return source
        .generated(choice.batches(source, List.of(), List.of(), number).get(0), size)
        .apply(number);
  }
}
