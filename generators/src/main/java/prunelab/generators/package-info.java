/** Seeded instance families, one class for each problem, and the catalog that registers them. */
@NullMarked
package prunelab.generators;

import org.jspecify.annotations.NullMarked;
