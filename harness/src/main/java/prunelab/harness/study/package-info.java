/** Studies beyond a sweep: ablations, hunts for inputs, and traced trees. */
@NullMarked
package prunelab.harness.study;

import org.jspecify.annotations.NullMarked;
