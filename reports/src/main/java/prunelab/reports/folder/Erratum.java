package prunelab.reports.folder;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;

/**
 * A mistake in a source of claims.
 *
 * @param place where it lies, such as in the code or in the prose; empty in format 1
 * @param input the smallest case that we know to show it
 * @param right our solver's output for that case
 */
public record Erratum(
    String problem,
    @JsonSetter(nulls = Nulls.AS_EMPTY) String place,
    String fault,
    String input,
    String right) {}
