package prunelab.input;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.Function;

/** Looks up what the user named. */
public final class Names {
  private Names() {}

  /** The item of that name, or an error that lists the valid names. */
  public static <T> T find(String kind, String name, List<T> items, Function<T, String> nameOf) {
    for (T item : items) {
      if (nameOf.apply(item).equals(name)) {
        return item;
      }
    }
    String valid =
        items.isEmpty()
            ? "there is none here"
            : items.stream().map(nameOf).collect(joining(", ", "expected one of ", ""));
    throw new BadInputException(
        (name.isEmpty() ? "no " + kind + " is given" : "unknown " + kind + " '" + name + "'")
            + "; "
            + valid);
  }
}
