package prunelab.reports.tree;

import java.util.Map;
import java.util.SortedMap;

/**
 * One config's search on one instance.
 *
 * @param root stands above the searches that the solver started; it is no node itself
 * @param levels for a search with a queue, the states on each level; empty for a recursive one
 * @param cuts how often each technique cut
 * @param stopped whether it has more nodes than were traced
 */
public record Trace(
    String config,
    Branch root,
    SortedMap<Integer, Long> levels,
    Map<String, Long> cuts,
    long nodes,
    boolean stopped) {}
