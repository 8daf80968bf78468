/**
 * Exact bin packing, behind the {@code best} solvers of sticks and cats. {@link Packer} is the
 * entry.
 */
@NullMarked
package prunelab.problems.packing;

import org.jspecify.annotations.NullMarked;
