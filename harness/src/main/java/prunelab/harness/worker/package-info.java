/** Worker JVMs: both ends of the pipe, and the stopwatch inside. */
@NullMarked
package prunelab.harness.worker;

import org.jspecify.annotations.NullMarked;
