/** Campaigns in parts: merging shards, and running them on Slurm. */
@NullMarked
package prunelab.harness.cluster;

import org.jspecify.annotations.NullMarked;
