package prunelab.reports.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;

/**
 * A technique in words.
 *
 * @param reason why it is sound, from the comments of the search; empty where there is no source
 */
public record Rule(String id, String summary, String reason) {
  /** The place on a page of the rules of this name. Any name gives a plain id. */
  public static String anchor(String id) {
    return "rule-" + URLEncoder.encode(id, UTF_8).replace('%', '_');
  }
}
