package prunelab.harness.claims;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The claims, and the sweeps that test them. */
public final class Claims {
  /**
   * A claim that config {@code to} beats config {@code from} on a suite; the post's factor, if it
   * gives one.
   */
  public record Claim(String id, String suite, String from, String to, @Nullable Double posted) {}

  /** The arguments of each suite's sweep. */
  public static final Map<String, String> SUITES =
      Map.of(
          "chains-1000",
              "addition-chains --configs plain,ordered --family exact --size 1000 --count 1 --time-limit 10s",
          "chains-10000",
              "addition-chains --configs ordered,blog --family exact --size 10000 --count 1 --time-limit 3s",
          "sticks", "sticks --configs L00..L12 --size 7..65:2 --count 1 --time-limit 260ms",
          "candies", "candies --configs plain,blog --size 4..6 --count 4 --time-limit 260ms");

  public static final List<Claim> ALL =
      List.of(
          new Claim("chains-order", "chains-1000", "plain", "ordered", 5310.0 / 1140),
          new Claim("chains-bound", "chains-10000", "ordered", "blog", null),
          new Claim("sticks-01", "sticks", "L00", "L01", null),
          new Claim("sticks-02", "sticks", "L01", "L02", 8330.0 / 8200),
          new Claim("sticks-03", "sticks", "L02", "L03", 8200.0 / 8150),
          new Claim("sticks-04", "sticks", "L03", "L04", 8150.0 / 5320),
          new Claim("sticks-05", "sticks", "L04", "L05", 1.0),
          new Claim("sticks-07", "sticks", "L06", "L07", 5320.0 / 809),
          new Claim("sticks-08", "sticks", "L07", "L08", 809.0 / 813),
          new Claim("sticks-09", "sticks", "L08", "L09", 813.0 / 690),
          new Claim("sticks-10", "sticks", "L09", "L10", 690.0 / 687),
          new Claim("sticks-11", "sticks", "L10", "L11", 687.0 / 685),
          new Claim("sticks-12", "sticks", "L11", "L12", 685.0 / 510),
          new Claim("sticks-total", "sticks", "L01", "L12", 8330.0 / 510),
          new Claim("candies-memo", "candies", "plain", "blog", null));

  private Claims() {}
}
