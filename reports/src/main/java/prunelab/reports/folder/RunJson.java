package prunelab.reports.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads and writes {@code run.json}. */
final class RunJson {
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          // A value may be null or missing only where its record says so.
          .defaultSetterInfo(JsonSetter.Value.forValueNulls(Nulls.FAIL, Nulls.FAIL))
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .enable(
              SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS, SerializationFeature.INDENT_OUTPUT)
          .defaultPrettyPrinter(
              new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter("  ", "\n")))
          .build();

  private RunJson() {}

  static RunInfo read(Path file) throws IOException {
    byte[] content = Files.readAllBytes(file);
    try {
      // The format comes first, since a newer one need not fit our records.
      requireKnownFormat(file, JSON.readTree(content).path("format"));
      return JSON.readValue(content, RunInfo.class);
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      String line = at == null ? "" : ", line " + at.getLineNr();
      throw new BadFolderException(
          file + line + ": expected a run's description in JSON: " + e.getOriginalMessage());
    } catch (CharConversionException e) {
      throw new BadFolderException(file + ": expected UTF-8 text");
    }
  }

  static void write(Path file, RunInfo info) throws IOException {
    String text = JSON.writeValueAsString(info) + "\n";
    OwnFiles.replace(file, out -> out.write(text.getBytes(UTF_8)));
  }

  private static void requireKnownFormat(Path file, JsonNode format) {
    if (!format.isInt()) {
      throw new BadFolderException(
          file + ": expected a JSON object with a whole number \"format\"");
    }
    if (format.intValue() > RunInfo.FORMAT) {
      throw new BadFolderException(
          file
              + ": format "
              + format
              + " is newer than format "
              + RunInfo.FORMAT
              + ", which this release reads. Update prunelab.");
    }
  }
}
