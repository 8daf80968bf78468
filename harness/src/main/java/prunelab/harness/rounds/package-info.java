/** Enlarges a sweep round by round, until its figures are known or its time is spent. */
@NullMarked
package prunelab.harness.rounds;

import org.jspecify.annotations.NullMarked;
