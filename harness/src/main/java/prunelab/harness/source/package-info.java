/**
 * Reads a technique's lines and its reason from the source of its search, so that they are written
 * once.
 */
@NullMarked
package prunelab.harness.source;

import org.jspecify.annotations.NullMarked;
