/** Tells a student how long each config would take on one input, and where its nodes go. */
@NullMarked
package prunelab.harness.estimate;

import org.jspecify.annotations.NullMarked;
