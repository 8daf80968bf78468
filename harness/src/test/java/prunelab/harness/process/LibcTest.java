package prunelab.harness.process;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.jna.Native;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import prunelab.input.BadInputException;

@EnabledOnOs(OS.LINUX)
class LibcTest {
  @Test
  void aLibraryThatCannotBeUnpackedIsNamedWithItsCure() throws Exception {
    URL[] path =
        Stream.of(Libc.class, Native.class, BadInputException.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
            .toArray(URL[]::new);
    System.setProperty("jna.nounpack", "true");
    System.setProperty("jna.boot.library.name", "absent");
    try (URLClassLoader fresh = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
      Method adopt = fresh.loadClass(Libc.class.getName()).getDeclaredMethod("adoptOrphans");
      adopt.setAccessible(true);
      assertThatThrownBy(() -> adopt.invoke(null))
          .cause()
          .hasMessageContainingAll("noexec", "-Djna.tmpdir=");
    } finally {
      System.clearProperty("jna.nounpack");
      System.clearProperty("jna.boot.library.name");
    }
  }
}
