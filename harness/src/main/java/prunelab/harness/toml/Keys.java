package prunelab.harness.toml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.apache.commons.io.input.BOMInputStream;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;
import prunelab.harness.runner.Words;
import prunelab.input.BadInputException;

/** A table of a TOML file. Each error names the file, the line and what was expected. */
public final class Keys {
  private final String file;
  private final TomlTable table;
  private final int line;

  private Keys(String file, TomlTable table, int line) {
    this.file = file;
    this.table = table;
    this.line = line;
  }

  public static Keys read(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new BadInputException(file + ": expected a TOML file, found a folder");
    }
    return parse(file.toString(), Files.readAllBytes(file));
  }

  /** Messages call the content {@code file}. */
  public static Keys parse(String file, byte[] content) throws IOException {
    String text;
    try (InputStream in = BOMInputStream.builder().setByteArray(content).get()) {
      text = UTF_8.newDecoder().decode(ByteBuffer.wrap(in.readAllBytes())).toString();
    } catch (CharacterCodingException other) {
      throw new BadInputException(
          file + ": expected UTF-8 text; if it is UTF-16 or in another encoding, save it as UTF-8");
    }
    TomlParseResult parsed;
    try {
      parsed = Toml.parse(text);
    } catch (TomlParseError thrown) {
      throw syntaxError(file, thrown);
    } catch (RuntimeException | AssertionError | StackOverflowError crash) {
      throw new BadInputException(
          file
              + ", line "
              + lineOf(crash, text)
              + (crash instanceof StackOverflowError
                  ? ": lists or tables are nested too deeply"
                  : ": expected valid TOML"));
    }
    if (parsed.hasErrors()) {
      throw syntaxError(file, parsed.errors().get(0));
    }
    return new Keys(file, parsed, 1);
  }

  private static BadInputException syntaxError(String file, TomlParseError error) {
    String message = String.valueOf(error.getMessage());
    return new BadInputException(
        file
            + ", line "
            + error.position().line()
            + ": "
            + Words.visible(message)
            + (message.startsWith("Invalid escape")
                ? "; a pattern with backslashes goes in single quotes"
                : ""));
  }

  /** A crash of the parser has no position, so this finds the fewest lines that bring it about. */
  private static int lineOf(Throwable crash, String text) {
    List<String> lines = text.lines().toList();
    int harmless = 0;
    int crashing = lines.size();
    while (crashing - harmless > 1) {
      int middle = (harmless + crashing) / 2;
      if (crashesAlike(crash, String.join("\n", lines.subList(0, middle)) + "\n")) {
        crashing = middle;
      } else {
        harmless = middle;
      }
    }
    return crashing;
  }

  private static boolean crashesAlike(Throwable crash, String text) {
    try {
      Toml.parse(text);
      return false;
    } catch (RuntimeException | AssertionError | StackOverflowError other) {
      return crash.getClass().isInstance(other);
    }
  }

  /** In the file's order. */
  public List<String> names() {
    return table.keySet().stream()
        .sorted(
            Comparator.comparing(
                this::position,
                Comparator.comparingInt(TomlPosition::line).thenComparingInt(TomlPosition::column)))
        .toList();
  }

  /** Refuses any other key. */
  public Keys only(String... known) {
    for (String key : names()) {
      if (!List.of(known).contains(key)) {
        throw at(key, "unknown key '" + key + "'; expected one of " + String.join(", ", known));
      }
    }
    return this;
  }

  public boolean has(String key) {
    return table.contains(List.of(key));
  }

  /** The value if it is of this type, for a key that may have several. */
  public <T> Optional<T> ifIs(Class<T> type, String key) {
    return Optional.ofNullable(table.get(List.of(key))).filter(type::isInstance).map(type::cast);
  }

  public Optional<String> text(String key) {
    return value(String.class, key, "text in quotes");
  }

  public String requiredText(String key) {
    return text(key)
        .filter(text -> !text.isBlank())
        .orElseThrow(() -> at(key, "expected " + key + " = \"...\""));
  }

  public boolean flag(String key) {
    return value(Boolean.class, key, "true or false").orElse(false);
  }

  /** A finite number from 0 up. */
  public Optional<Double> amount(String key) {
    return value(Number.class, key, "a number").map(number -> amountOf(number, key));
  }

  /** A whole number, which may be written as {@code 1e7}. */
  public Optional<Long> whole(String key, long min, long max) {
    Optional<Double> amount = amount(key);
    if (amount
        .filter(
            number -> number != Math.rint(number) || number < (double) min || number > (double) max)
        .isPresent()) {
      throw error(key, "expected a whole number from " + min + " to " + max);
    }
    return amount.map(Double::longValue);
  }

  /** One number, or a list of them; none if the key is absent. */
  public List<Double> amounts(String key) {
    return values(Number.class, key, "a number or a list of numbers").stream()
        .map(number -> amountOf(number, key))
        .toList();
  }

  /**
   * One text or number, or a list of them, each as it would be typed; none if the key is absent.
   */
  public List<String> words(String key) {
    return values(Object.class, key, "").stream()
        .map(
            value -> {
              if (value instanceof String || value instanceof Boolean) {
                return value.toString();
              } else if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
                return new BigDecimal(number.toString()).stripTrailingZeros().toPlainString();
              }
              throw error(key, "expected text in quotes, a number, or a list of those");
            })
        .toList();
  }

  /** An empty table if the key is absent. */
  public Keys table(String key) {
    return new Keys(
        file,
        value(TomlTable.class, key, "a table").orElseGet(() -> Toml.parse("")),
        position(key).line());
  }

  /** A list of tables; none if the key is absent. */
  public List<Keys> tables(String key) {
    List<TomlTable> tables =
        values(TomlTable.class, key, "a list of tables, as [[" + key + "]] gives");
    Optional<TomlArray> array = ifIs(TomlArray.class, key);
    return IntStream.range(0, tables.size())
        .mapToObj(
            i ->
                new Keys(
                    file,
                    tables.get(i),
                    array.map(list -> list.inputPositionOf(i)).orElse(position(key)).line()))
        .toList();
  }

  /** An error in a key's value. */
  public BadInputException error(String key, String message) {
    return at(key, key + ": " + message);
  }

  /** Lays a fault that shows in the work at the line of a key. */
  public <T> T within(String key, Callable<T> work) throws IOException {
    try {
      return work.call();
    } catch (BadInputException fault) {
      throw error(key, String.valueOf(fault.getMessage()));
    } catch (IOException | RuntimeException other) {
      throw other;
    } catch (Exception unexpected) {
      throw new IllegalStateException(unexpected);
    }
  }

  private BadInputException at(String key, String message) {
    return new BadInputException(
        file + ", line " + position(key).line() + ": " + Words.visible(message));
  }

  private TomlPosition position(String key) {
    return requireNonNullElse(
        table.inputPositionOf(List.of(key)), TomlPosition.positionAt(line, 1));
  }

  private double amountOf(Number number, String key) {
    if (!(number.doubleValue() >= 0 && Double.isFinite(number.doubleValue()))) {
      throw error(key, "expected a number from 0 up, found " + number);
    }
    return number.doubleValue();
  }

  private <T> Optional<T> value(Class<T> type, String key, String expected) {
    if (has(key) && ifIs(type, key).isEmpty()) {
      throw error(key, "expected " + expected);
    }
    return ifIs(type, key);
  }

  private <T> List<T> values(Class<T> type, String key, String expected) {
    List<Object> all =
        ifIs(TomlArray.class, key)
            .map(TomlArray::toList)
            .orElse(ifIs(Object.class, key).stream().toList());
    if (!all.stream().allMatch(type::isInstance)) {
      throw error(key, "expected " + expected);
    }
    return all.stream().map(type::cast).toList();
  }
}
