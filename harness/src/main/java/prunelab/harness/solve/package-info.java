/** Answers a judge file in this JVM. */
@NullMarked
package prunelab.harness.solve;

import org.jspecify.annotations.NullMarked;
