/**
 * What all studies share: the folder as read, the interface of a study, its page and its text for a
 * terminal.
 */
@NullMarked
package prunelab.reports.study;

import org.jspecify.annotations.NullMarked;
