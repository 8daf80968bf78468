/** What the two posts claim, as data. */
@NullMarked
package prunelab.harness.claims;

import org.jspecify.annotations.NullMarked;
