/**
 * {@code index.html}: one file that needs no network. The records here hold plain text, and the
 * templates, which read them by name, own all markup and escape every value.
 */
@NullMarked
package prunelab.reports.page;

import org.jspecify.annotations.NullMarked;
