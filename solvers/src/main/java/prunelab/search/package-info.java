/**
 * What every search shares: techniques as switches, configs, counters, limits and the end state.
 */
@NullMarked
package prunelab.search;

import org.jspecify.annotations.NullMarked;
