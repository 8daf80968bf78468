package prunelab.reports.folder;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One run of one config on one instance: a line of {@code results.csv}.
 *
 * @param suite the part of the plan that the run belongs to; a plain sweep has one, named after its
 *     problem
 * @param repeat from 1; each repeat has worker JVMs of its own
 * @param answer the objective value, or empty without one
 * @param nodes null where nobody counted, as when a worker died
 * @param readMs the time that parsing the case took, which is not part of {@code wallMs}
 * @param cuts by technique id, for the config's techniques that cut
 */
public record Row(
    String suite,
    String problem,
    String config,
    Origin origin,
    int repeat,
    Status status,
    String answer,
    @Nullable Long nodes,
    double wallMs,
    @Nullable Double cpuMs,
    @Nullable Double readMs,
    @Nullable Double timeLimitMs,
    @Nullable Long nodeLimit,
    Map<String, Long> cuts) {}
