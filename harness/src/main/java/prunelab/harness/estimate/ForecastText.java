package prunelab.harness.estimate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import prunelab.estimate.Estimate;
import prunelab.reports.study.TextTable;
import prunelab.reports.text.Magnitudes;

/**
 * The answer of {@code prunelab estimate}: how long each config would take, and where its nodes go.
 */
public final class ForecastText {
  private static final int MOST_BRANCHES = 12;
  private static final int MOST_BANDS = 10;

  /** A bound can be as weak as the timed run itself, and must not read as a short search. */
  private static final String OPEN_TIME = "unknown, over ";

  private ForecastText() {}

  public static String of(List<Forecast> forecasts) {
    List<Forecast> trees = forecasts.stream().filter(Forecast::hasParts).toList();
    return totals(forecasts) + (trees.isEmpty() ? "" : byBranch(trees) + byDepth(trees));
  }

  private static String totals(List<Forecast> forecasts) {
    List<List<String>> rows =
        new ArrayList<>(List.of(List.of("config", "time", "nodes", "95% interval", "how")));
    List<String> notes = new ArrayList<>();
    for (Forecast forecast : forecasts) {
      Estimate estimate = forecast.estimate();
      boolean counted = forecast.isMeasured() || estimate.kind() == Estimate.Kind.EXACT;
      String prefix = forecast.isLowerBound() ? "at least " : forecast.isMeasured() ? "" : "about ";
      rows.add(
          List.of(
              forecast.config(),
              (forecast.isLowerBound() ? OPEN_TIME : prefix) + forecast.timeFor(forecast.nodes()),
              counted ? exactly(forecast.nodes()) : prefix + Magnitudes.number(forecast.nodes()),
              counted || forecast.isLowerBound() ? "-" : between(estimate.low(), estimate.high()),
              forecast.isMeasured()
                  ? "measured"
                  : counted
                      ? "exact"
                      : estimate.kind() == Estimate.Kind.NONE ? "stopped" : "estimated"));
      if (forecast.isLowerBound()) {
        notes.add(
            (estimate.kind() == Estimate.Kind.NONE ? "No estimate for " : "Only a lower bound for ")
                + forecast.config()
                + ": "
                + estimate.why()
                + ". It may take far longer than the time shown.");
      }
    }
    return TextTable.align(rows) + TextTable.lines(notes);
  }

  private static String byBranch(List<Forecast> trees) {
    StringBuilder text = new StringBuilder();
    for (Forecast tree : trees) {
      List<Estimate.Part> parts = tree.estimate().byBranch();
      double least =
          parts.stream()
              .mapToDouble(Estimate.Part::nodes)
              .sorted()
              .skip(Math.max(0, parts.size() - MOST_BRANCHES))
              .min()
              .orElse(0);
      List<List<String>> rows =
          new ArrayList<>(List.of(List.of("branch", "time", "nodes", "95% interval")));
      for (int i = 0; i < parts.size() && rows.size() <= MOST_BRANCHES; i++) {
        Estimate.Part part = parts.get(i);
        if (part.nodes() >= least) {
          rows.add(branch(tree, part.move().isEmpty() ? "no. " + (i + 1) : part.move(), part));
        }
      }
      if (!parts.isEmpty()) {
        text.append(
            "\n"
                + tree.config()
                + ", by top-level branch"
                + (parts.size() > MOST_BRANCHES ? " (the largest of " + parts.size() + ")" : "")
                + "\n"
                + TextTable.align(rows));
      }
    }
    return text.toString();
  }

  private static List<String> branch(Forecast tree, String name, Estimate.Part part) {
    if (Double.isInfinite(part.high())) {
      double least = Math.max(1, part.low());
      return List.of(
          name, OPEN_TIME + tree.timeFor(least), "at least " + Magnitudes.number(least), "-");
    }
    boolean counted = part.low() == part.high();
    return List.of(
        name,
        "about " + tree.timeFor(part.nodes()),
        counted ? exactly(part.nodes()) : "about " + Magnitudes.number(part.nodes()),
        counted ? "-" : between(part.low(), part.high()));
  }

  private static String exactly(double nodes) {
    return String.format(Locale.ROOT, "%,.0f", nodes);
  }

  private static String between(double low, double high) {
    return Magnitudes.number(low) + " to " + Magnitudes.number(high);
  }

  private static String byDepth(List<Forecast> trees) {
    int depths =
        trees.stream().mapToInt(tree -> tree.estimate().byDepth().length).max().orElseThrow();
    int band = (depths + MOST_BANDS - 1) / MOST_BANDS;
    List<List<String>> rows =
        new ArrayList<>(
            List.of(
                Stream.concat(Stream.of("depth"), trees.stream().map(Forecast::config)).toList()));
    for (int first = 0; first < depths; first += band) {
      int last = Math.min(depths, first + band) - 1;
      List<String> row =
          new ArrayList<>(List.of(first == last ? Integer.toString(first) : first + " to " + last));
      for (Forecast tree : trees) {
        double share =
            Arrays.stream(tree.estimate().byDepth()).skip(first).limit(band).sum()
                / Arrays.stream(tree.estimate().byDepth()).sum();
        row.add(share == 0 ? "-" : share < 0.005 ? "<1%" : Math.round(100 * share) + "%");
      }
      rows.add(row);
    }
    return "\nThe share of the counted or sampled nodes by depth, with a root at 0\n"
        + TextTable.align(rows);
  }
}
