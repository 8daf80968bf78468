package prunelab.harness.backend;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import prunelab.generators.Generator;
import prunelab.reports.folder.Rule;
import prunelab.search.Switchboard;

/**
 * What a back end says of itself.
 *
 * @param name that of a sweep's suite
 * @param rules its techniques in words
 * @param defaults what a sweep runs where the user says nothing
 * @param counters those that get a column even before a run has counted them
 * @param higherIsBetter those of them that are no cost
 * @param tolerance how far the numbers of equal answers may differ; null for the usual
 * @param goal {@code min} or {@code max} where a stopped run keeps its best answer; else empty
 */
public record Description(
    String name,
    Switchboard switchboard,
    List<Rule> rules,
    Generator.Defaults defaults,
    List<String> counters,
    List<String> higherIsBetter,
    @Nullable Double tolerance,
    String goal,
    Set<Ability> abilities) {}
