/** Explains a technique: its rule, its reason, its lines, and an input on which it matters. */
@NullMarked
package prunelab.harness.explain;

import org.jspecify.annotations.NullMarked;
