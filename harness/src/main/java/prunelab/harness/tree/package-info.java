/** Traces searches for their pictures. */
@NullMarked
package prunelab.harness.tree;

import org.jspecify.annotations.NullMarked;
