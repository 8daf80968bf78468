package prunelab.reports.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;

/** Fills a study's template. It may include those of this package, such as {@code table.html}. */
public final class Templates {
  private Templates() {}

  /** The template lies beside the model's class, and reads the model by name. */
  public static String fill(String template, Object model) throws IOException {
    Class<?> beside = model.getClass();
    return Mustache.compiler()
        .emptyStringIsFalse(true)
        .withLoader(name -> read(beside, name))
        .compile(read(beside, template))
        .execute(model);
  }

  private static Reader read(Class<?> beside, String name) throws IOException {
    Class<?> home = beside.getResource(name) == null ? Templates.class : beside;
    try (InputStream in = requireNonNull(home.getResourceAsStream(name), name)) {
      return new StringReader(new String(in.readAllBytes(), UTF_8));
    }
  }
}
