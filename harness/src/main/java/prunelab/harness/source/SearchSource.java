package prunelab.harness.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URL;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import prunelab.reports.folder.Rule;
import prunelab.search.Problem;
import prunelab.search.Switchboard;
import prunelab.search.Technique;

/** The sources that a problem's jar holds beside its classes. A plug-in may have none. */
public final class SearchSource {
  private static final Pattern CLASS_NAME = Pattern.compile("\\b[A-Z][a-z]\\w*");

  private final Problem<?, ?> problem;
  private final Map<String, List<String>> files = new LinkedHashMap<>();
  private final Set<String> tried = new HashSet<>();

  public SearchSource(Problem<?, ?> problem) throws IOException {
    this.problem = problem;
    reach(problem.getClass().getNestHost().getSimpleName());
  }

  private void reach(String name) throws IOException {
    URL source = tried.add(name) ? problem.getClass().getResource(name + ".java") : null;
    if (source != null) {
      String text = IOUtils.toString(source, UTF_8);
      files.put(name + ".java", text.lines().toList());
      for (String other :
          CLASS_NAME.matcher(text).results().map(MatchResult::group).distinct().toList()) {
        reach(other);
      }
    }
  }

  /** Each place where the search asks for the technique or cuts by it. */
  public List<Passage> passages(Technique technique) {
    return files.entrySet().stream()
        .flatMap(file -> Passage.in(file.getKey(), file.getValue(), technique.name()).stream())
        .toList();
  }

  /** Its reason is the comment at its cut, or else its first comment. */
  public Rule rule(Switchboard.Switch entry) {
    String reason =
        passages(entry.technique()).stream()
            .sorted(Comparator.comparing(passage -> !passage.cuts()))
            .map(Passage::comment)
            .filter(comment -> !comment.isEmpty())
            .findFirst()
            .orElse("");
    return new Rule(entry.technique().id(), entry.summary(), reason);
  }

  public List<Rule> rules() {
    return problem.switchboard().switches().stream().map(this::rule).toList();
  }
}
