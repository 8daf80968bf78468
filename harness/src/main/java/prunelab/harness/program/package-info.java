/** A user's program as a backend: its file, its builds, its cases, and how its output is read. */
@NullMarked
package prunelab.harness.program;

import org.jspecify.annotations.NullMarked;
