/** What to run, as the command line and a claims file both say it. */
@NullMarked
package prunelab.harness.spec;

import org.jspecify.annotations.NullMarked;
