/** Crosses configs with instances, and fills a folder with a judged row for each run. */
@NullMarked
package prunelab.harness.engine;

import org.jspecify.annotations.NullMarked;
