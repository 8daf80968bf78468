/** Verdicts on the claims in a run's plan, computed from its rows. */
@NullMarked
package prunelab.reports.claims;

import org.jspecify.annotations.NullMarked;
