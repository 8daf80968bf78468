/** Plans the runs of an ablation. */
@NullMarked
package prunelab.harness.ablation;

import org.jspecify.annotations.NullMarked;
