/**
 * Free Candies (UVa 10118): take candies off four piles into a basket of five, and pocket pairs.
 */
@NullMarked
package prunelab.problems.candies;

import org.jspecify.annotations.NullMarked;
