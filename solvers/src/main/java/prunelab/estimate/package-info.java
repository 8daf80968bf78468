/**
 * Estimates the nodes of a search that would never end, by running the search itself on a weighted
 * sample of its tree. {@link prunelab.estimate.Estimator} is the way in.
 */
@NullMarked
package prunelab.estimate;

import org.jspecify.annotations.NullMarked;
