/** The command line: options, commands, messages and exit statuses. */
@NullMarked
package prunelab.harness.cli;

import org.jspecify.annotations.NullMarked;
