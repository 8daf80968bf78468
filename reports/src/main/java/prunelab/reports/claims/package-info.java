/** The study of claims: a verdict on each, computed from the rows. */
@NullMarked
package prunelab.reports.claims;

import org.jspecify.annotations.NullMarked;
