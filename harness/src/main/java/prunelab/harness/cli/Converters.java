package prunelab.harness.cli;

import java.time.Duration;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import prunelab.harness.spec.Units;
import prunelab.input.BadInputException;
import prunelab.reports.folder.Shard;

/** {@link Units} for picocli, which wants a class for each. */
final class Converters {
  private static final int MOST_JOBS = 1024;
  private static final int MOST_ORDERS = 1000;

  private Converters() {}

  private abstract static class Of<T> implements ITypeConverter<T> {
    abstract T read(String text);

    @Override
    public T convert(String text) {
      try {
        return read(text);
      } catch (BadInputException fault) {
        throw new TypeConversionException(fault.getMessage());
      }
    }
  }

  static final class Count extends Of<Integer> {
    @Override
    Integer read(String text) {
      return Units.count(text, Integer.MAX_VALUE);
    }
  }

  static final class JobCount extends Of<Integer> {
    @Override
    Integer read(String text) {
      return Units.count(text, MOST_JOBS);
    }
  }

  static final class OrderCount extends Of<Integer> {
    @Override
    Integer read(String text) {
      return Units.count(text, MOST_ORDERS);
    }
  }

  static final class Amount extends Of<Double> {
    @Override
    Double read(String text) {
      return Units.amount(text);
    }
  }

  static final class Effort extends Of<Double> {
    @Override
    Double read(String text) {
      return Units.effort(text);
    }
  }

  static final class Whole extends Of<Long> {
    @Override
    Long read(String text) {
      return Units.whole(text);
    }
  }

  static final class Part extends Of<Shard> {
    @Override
    Shard read(String text) {
      return Units.shard(text);
    }
  }

  static final class Time extends Of<Duration> {
    @Override
    Duration read(String text) {
      return Units.time(text);
    }
  }

  static final class Bytes extends Of<Long> {
    @Override
    Long read(String text) {
      return Units.bytes(text);
    }
  }

  static final class Percent extends Of<Double> {
    @Override
    Double read(String text) {
      return Units.percent(text);
    }
  }
}
