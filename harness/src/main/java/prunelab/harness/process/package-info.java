/** Runs a shell command under limits, and measures it with all that it starts. */
@NullMarked
package prunelab.harness.process;

import org.jspecify.annotations.NullMarked;
