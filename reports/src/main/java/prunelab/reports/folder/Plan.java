package prunelab.reports.folder;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Everything that decides which rows a folder holds. {@link PlanChange} sets two side by side. */
public record Plan(
    List<Suite> suites,
    List<Claim> claims,
    @JsonSetter(nulls = Nulls.AS_EMPTY) List<PostedLadder> ladders,
    @JsonSetter(nulls = Nulls.SET) @Nullable Ablation ablation) {

  /** A plan without ladders. */
  public Plan(List<Suite> suites, List<Claim> claims, @Nullable Ablation ablation) {
    this(suites, claims, List.of(), ablation);
  }

  public Optional<Suite> suite(String name) {
    return suites.stream().filter(suite -> suite.name().equals(name)).findFirst();
  }

  /** The same, with the code of each config, given the names of its suite and of itself. */
  public Plan withCode(BiFunction<String, String, Map<String, String>> code) {
    return new Plan(
        suites.stream()
            .map(
                suite ->
                    suite.withConfigs(
                        suite.configs().stream()
                            .map(config -> config.withCode(code.apply(suite.name(), config.name())))
                            .toList()))
            .toList(),
        claims,
        ladders,
        ablation);
  }
}
