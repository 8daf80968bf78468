/**
 * What a study returns: headlines, sections and tables. The records here hold plain text for every
 * medium. On a page, the templates read them by name, own all markup and escape every value.
 */
@NullMarked
package prunelab.reports.page;

import org.jspecify.annotations.NullMarked;
