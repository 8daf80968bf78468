/** How tables, charts and the page write numbers, the same in every locale. */
@NullMarked
package prunelab.reports.text;

import org.jspecify.annotations.NullMarked;
