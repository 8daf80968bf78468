package prunelab.reports.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;

/**
 * A technique in words.
 *
 * @param reason why it is sound, from the comments of the search; empty where there is no source
 */
public record Rule(String id, String summary, String reason) {
  /** Its place on a page. Any name gives a plain id. */
  public static String anchor(String problem, String id) {
    return "rule-" + URLEncoder.encode(problem + "-" + id, UTF_8).replace('%', '_');
  }
}
