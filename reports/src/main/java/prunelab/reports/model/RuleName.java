package prunelab.reports.model;

import java.util.List;
import java.util.Locale;
import prunelab.reports.folder.Suite;

/** Says in a few words what a config's rule is, for those who do not know it by its name. */
final class RuleName {
  private static final int MOST_NAMED = 2;
  private static final int LONGEST_SUMMARY = 28;

  private RuleName() {}

  /** Empty where the name says it already, or the plan has nothing brief to say. */
  static String of(Suite.Config config, List<Suite.Config> suite) {
    List<String> techniques = config.techniques();
    if (isMix(config) || techniques.equals(List.of(config.name()))) {
      return "";
    }
    int index = suite.indexOf(config);
    List<String> before = index > 0 ? suite.get(index - 1).techniques() : List.of();
    List<String> added = techniques.stream().filter(id -> !before.contains(id)).toList();
    if (!before.isEmpty() && techniques.containsAll(before) && areFew(added)) {
      return "+" + String.join(", +", added);
    }
    if (areFew(techniques)) {
      return String.join(", ", techniques);
    }
    if (techniques.isEmpty()) {
      return brief(config.summary());
    }
    return techniques.size() + " rules";
  }

  private static boolean isMix(Suite.Config config) {
    return config.name().contains("+");
  }

  private static boolean areFew(List<String> techniques) {
    return !techniques.isEmpty() && techniques.size() <= MOST_NAMED;
  }

  /** The first clause, without its article or its capital. */
  private static String brief(String summary) {
    String clause = summary.split("[,;:(]", -1)[0].strip().replaceFirst("^(The|An?) ", "");
    if (clause.length() > LONGEST_SUMMARY) {
      return "";
    }
    return clause.matches("\\p{Lu}\\p{Ll}.*")
        ? clause.substring(0, 1).toLowerCase(Locale.ROOT) + clause.substring(1)
        : clause;
  }
}
