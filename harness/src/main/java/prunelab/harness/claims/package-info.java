/** What the two posts claim and where they err, as data. The verdicts come from the rows. */
@NullMarked
package prunelab.harness.claims;

import org.jspecify.annotations.NullMarked;
