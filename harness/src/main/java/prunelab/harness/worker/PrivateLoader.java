package prunelab.harness.worker;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import prunelab.search.DeepThread;

/**
 * Loads a copy of the solvers, which so has a pin, a JIT profile and compiled code of its own, as
 * in a new JVM. Only what no search calls is shared.
 */
final class PrivateLoader extends ClassLoader {
  private static final List<String> SHARED =
      List.of(
          "prunelab.reports.",
          "prunelab.harness.runner.",
          Meter.class.getName(),
          DeepThread.class.getName());
  private static final Map<String, byte[]> CLASS_FILES = new ConcurrentHashMap<>();

  private PrivateLoader() {
    super(PrivateLoader.class.getClassLoader());
  }

  /** A new copy of a {@link Performer}. The words are those of {@link JavaProblem#arguments}. */
  @SuppressWarnings("unchecked")
  static BiConsumer<DataInputStream, DataOutputStream> performer(List<String> problem) {
    try {
      return (BiConsumer<DataInputStream, DataOutputStream>)
          new PrivateLoader()
              .loadClass(Performer.class.getName())
              .getMethod("of", List.class)
              .invoke(null, problem);
    } catch (ReflectiveOperationException failure) {
      throw new IllegalStateException(failure);
    }
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> known = findLoadedClass(name);
    if (known != null) {
      return known;
    }
    byte[] bytes =
        isPrivate(name) ? CLASS_FILES.computeIfAbsent(name, PrivateLoader::read) : new byte[0];
    return bytes.length == 0
        ? super.loadClass(name, resolve)
        : defineClass(name, bytes, 0, bytes.length);
  }

  private static boolean isPrivate(String name) {
    return name.startsWith("prunelab.") && SHARED.stream().noneMatch(name::startsWith);
  }

  private static byte[] read(String name) {
    try (InputStream in =
        PrivateLoader.class.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
      return in == null ? new byte[0] : in.readAllBytes();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
