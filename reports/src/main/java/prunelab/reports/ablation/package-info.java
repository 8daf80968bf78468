/** Fair credit for each technique: Shapley shares of the gain in log cost, and advice. */
@NullMarked
package prunelab.reports.ablation;

import org.jspecify.annotations.NullMarked;
