/** What is measured: a Java problem or a user's program, with its switches, cases and code. */
@NullMarked
package prunelab.harness.backend;

import org.jspecify.annotations.NullMarked;
