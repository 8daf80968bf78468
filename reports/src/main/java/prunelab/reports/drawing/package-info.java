/** The tools that charts are drawn with: axes, markers, fonts and images. */
@NullMarked
package prunelab.reports.drawing;

import org.jspecify.annotations.NullMarked;
