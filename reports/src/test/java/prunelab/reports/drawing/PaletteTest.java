package prunelab.reports.drawing;

import java.util.stream.IntStream;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import static org.assertj.core.api.Assertions.assertThat;

class PaletteTest {
  @Test
  void aLadderAndItsUsualCompanyDifferInColour() {
    Stream<String> steps = IntStream.rangeClosed(0, 12).mapToObj(step -> "L0" + step);
    assertThat(Stream.concat(steps, Stream.of("plain", "blog", "all", "best")).map(Palette::ofConfig)).doesNotHaveDuplicates();
  }

  @Test
  void companyChangesOnlyTheMarkerOfAConfigThatSharesAColour() {
    Palette.Look alone = new Palette(List.of("c17")).of("c17");
    Palette.Look second = new Palette(List.of("c1", "c17")).of("c17");
    assertThat(second.colour()).isEqualTo(alone.colour()).isEqualTo(Palette.ofConfig("c1"));
    assertThat(second.marker()).isNotEqualTo(alone.marker());
  }
}
