/** Reads the TOML files that users write, strictly. */
@NullMarked
package prunelab.harness.toml;

import org.jspecify.annotations.NullMarked;
