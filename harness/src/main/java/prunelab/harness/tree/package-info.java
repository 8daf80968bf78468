/** Traces searches, in Java or in a program, for their pictures and pages. */
@NullMarked
package prunelab.harness.tree;

import org.jspecify.annotations.NullMarked;
