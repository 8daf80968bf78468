/** The one runner: crosses configs with instances, and appends a checked row for each run. */
@NullMarked
package prunelab.harness.engine;

import org.jspecify.annotations.NullMarked;
