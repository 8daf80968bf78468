package prunelab.reports.folder;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything that decides which rows a folder holds. Equal plans give the same runs. */
public record Plan(
    List<Suite> suites,
    List<Claim> claims,
    @JsonSetter(nulls = Nulls.SET) @Nullable Ablation ablation) {
  /** Whether both give the same runs. The wording of descriptions and claims may differ. */
  public boolean sameRunsAs(Plan other) {
    return runs().equals(other.runs());
  }

  private List<?> runs() {
    return suites.stream()
        .map(
            suite ->
                List.of(
                    suite.name(),
                    suite.problem(),
                    suite.options(),
                    suite.batches(),
                    suite.inputs(),
                    suite.method(),
                    suite.configs().stream()
                        .map(
                            config ->
                                Arrays.asList(config.name(), config.techniques(), config.command()))
                        .toList()))
        .toList();
  }
}
