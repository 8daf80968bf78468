package prunelab.reports.page;

import java.util.List;

/**
 * A finding in plain sentences.
 *
 * @param subject what it is about, for a page that has several
 */
public record Headline(String subject, String lead, List<String> sentences) {}
