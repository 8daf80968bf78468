/** What every kind of runner takes and gives. */
@NullMarked
package prunelab.harness.runner;

import org.jspecify.annotations.NullMarked;
