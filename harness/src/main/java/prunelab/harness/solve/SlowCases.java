package prunelab.harness.solve;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Names a case that has run for a few seconds, and again whenever its time has doubled. */
final class SlowCases {
  private static final Duration FIRST_NOTICE = Duration.ofSeconds(3);

  private record Sighting(long firstNanos, Duration nextNotice) {}

  private final Map<Long, Sighting> sightings = new HashMap<>();

  /** The lines to print, given the numbers of the cases that run at this moment. */
  String notices(List<Long> running, long nowNanos) {
    sightings.keySet().retainAll(running);
    StringBuilder lines = new StringBuilder();
    for (long number : running) {
      Sighting sighting = sightings.getOrDefault(number, new Sighting(nowNanos, FIRST_NOTICE));
      Duration age = Duration.ofNanos(nowNanos - sighting.firstNanos);
      if (age.compareTo(sighting.nextNotice) >= 0) {
        lines.append("case " + number + ": still running after " + age.toSeconds() + " s\n");
        sighting = new Sighting(sighting.firstNanos, age.multipliedBy(2));
      }
      sightings.put(number, sighting);
    }
    return lines.toString();
  }
}
