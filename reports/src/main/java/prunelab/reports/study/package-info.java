/**
 * What all studies share: the folder as read, the interface of a study, and the cells of tables.
 */
@NullMarked
package prunelab.reports.study;

import org.jspecify.annotations.NullMarked;
