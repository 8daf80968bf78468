package prunelab.reports.drawing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.Font;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class FallbackTest {
  @BeforeAll
  static void fonts() {
    Fonts.require();
  }

  @Test
  void findsAFontForChinese() {
    Font latin = new Font("DejaVu Sans", Font.BOLD, 30);
    assumeTrue(new Font("Noto Sans CJK SC", Font.PLAIN, 1).getFamily().startsWith("Noto"));
    Font found = Fallback.covering("剪枝 a", latin);
    assertThat(found.canDisplayUpTo("剪枝 a")).isNegative();
    assertThat(found.getSize()).isEqualTo(30);
  }

  @Test
  void namesThePackageWhereNoFontWillDo() {
    Fallback.covering(Character.toString(0x40000), Fonts.plain(20));
    assertThat(Fallback.warning().orElseThrow()).contains("fonts-noto-cjk");
  }
}
