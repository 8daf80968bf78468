/** A study's tables as Markdown and LaTeX, for pasting into a document. */
@NullMarked
package prunelab.reports.export;

import org.jspecify.annotations.NullMarked;
