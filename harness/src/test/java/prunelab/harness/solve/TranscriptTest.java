package prunelab.harness.solve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;
import prunelab.input.BadInputException;

class TranscriptTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final Transcript transcript = new Transcript(out, System.err);

  @Test
  void aSlowCaseHoldsBackOnlyWhatComesAfterIt() {
    Transcript.Section first = transcript.open();
    Transcript.Section second = transcript.open();
    first.startAt(1);
    first.add("one", "");
    second.startAt(3);
    second.add("three", "");
    second.pause();
    transcript.close(second, new BadInputException("four"));

    transcript.flush();
    assertThat(out.toString(UTF_8)).isEqualTo("one\n");
    assertThat(transcript.running()).containsExactly(2L);

    first.add("two", "");
    assertThatThrownBy(() -> transcript.close(first, null)).hasMessage("four");
    assertThat(out.toString(UTF_8)).isEqualTo("one\ntwo\nthree\n");
  }
}
