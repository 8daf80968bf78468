/** Magical Girl Haze (ICPC Nanjing 2018): the shortest path on which up to k arcs cost nothing. */
@NullMarked
package prunelab.problems.edges;

import org.jspecify.annotations.NullMarked;
