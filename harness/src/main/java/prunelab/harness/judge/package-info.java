/** Decides who is wrong, for sweeps and hunts alike. */
@NullMarked
package prunelab.harness.judge;

import org.jspecify.annotations.NullMarked;
