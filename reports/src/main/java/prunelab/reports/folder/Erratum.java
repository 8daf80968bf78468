package prunelab.reports.folder;

/**
 * A mistake in a post, or in a judge's data.
 *
 * @param input the smallest case that we know to show it
 * @param right our solver's output for that case
 */
public record Erratum(String problem, String fault, String input, String right) {}
