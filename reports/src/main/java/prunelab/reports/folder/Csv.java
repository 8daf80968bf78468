package prunelab.reports.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** How a folder's CSV files are spelled: a point in every locale, and no text that is a formula. */
public final class Csv {
  private static final CSVFormat FORMAT =
      CSVFormat.DEFAULT.builder().setRecordSeparator('\n').get();

  /** Picoseconds, so that the mean of many 50 ns runs keeps five digits. */
  private static final int DECIMALS = 9;

  /** Only estimates get beyond this. */
  private static final double LARGEST_IN_FULL = 1e19;

  private Csv() {}

  /** A whole file. A null value is an empty cell. */
  public static byte[] table(List<String> header, List<@Nullable Object[]> rows)
      throws IOException {
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    content.write(line(header));
    for (@Nullable Object[] row : rows) {
      content.write(line(Arrays.stream(row).map(Csv::cell).toList()));
    }
    return content.toByteArray();
  }

  /** The cells are written as they are. */
  static byte[] line(List<String> cells) throws IOException {
    StringBuilder line = new StringBuilder();
    FORMAT.printRecord(line, cells.toArray());
    return line.toString().getBytes(UTF_8);
  }

  /** A counter keeps all of its digits. */
  static String count(@Nullable Number count) {
    return count == null ? "" : new BigDecimal(count.toString()).toPlainString();
  }

  static String cell(@Nullable Object value) {
    if (value instanceof Double number && number > LARGEST_IN_FULL) {
      return BigDecimal.valueOf(number).round(MathContext.DECIMAL32).toString();
    } else if (value instanceof Double number) {
      BigDecimal decimal =
          BigDecimal.valueOf(number)
              .setScale(DECIMALS, RoundingMode.HALF_EVEN)
              .stripTrailingZeros();
      return decimal.setScale(Math.max(1, decimal.scale())).toPlainString();
    }
    return value == null ? "" : FormulaGuard.apply(value.toString());
  }
}
