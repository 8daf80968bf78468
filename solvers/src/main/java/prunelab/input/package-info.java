/** What users give us, read strictly: judge files, names and parameters. */
@NullMarked
package prunelab.input;

import org.jspecify.annotations.NullMarked;
