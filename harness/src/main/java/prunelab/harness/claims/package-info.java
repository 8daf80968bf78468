/** Claims as a file of data, and the instances that they are tested on. */
@NullMarked
package prunelab.harness.claims;

import org.jspecify.annotations.NullMarked;
