package prunelab.harness.cli;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Picocli's complaints, as what was found and what was expected. */
final class UsageErrors {
  private static final Pattern INVALID = Pattern.compile("(?s)Invalid value for .*?: (.*)");
  private static final Pattern FOUND = Pattern.compile("but found ('.*')");

  private UsageErrors() {}

  static String of(ParameterException failure) {
    String message = String.valueOf(failure.getMessage());
    if (failure instanceof UnmatchedArgumentException extra && !extra.getUnmatched().isEmpty()) {
      return unmatched(extra);
    }
    if (failure instanceof MissingParameterException gap && !gap.getMissing().isEmpty()) {
      return missing(gap.getMissing(), message);
    }
    Matcher invalid = INVALID.matcher(message);
    if (invalid.matches() && failure.getArgSpec() != null) {
      return name(failure.getArgSpec()) + ": " + invalid(failure, invalid.group(1));
    }
    return message.equals("Missing required subcommand") ? "found no command" : message;
  }

  private static String unmatched(UnmatchedArgumentException failure) {
    String word = "'" + failure.getUnmatched().get(0) + "'";
    if (failure.isUnknownOption()) {
      return "unknown option " + word;
    }
    return failure.getCommandLine().getSubcommands().isEmpty()
        ? "found " + word + " where an option was expected (a list takes commas, and no spaces)"
        : "unknown command " + word;
  }

  private static String missing(List<ArgSpec> missing, String message) {
    Matcher found = FOUND.matcher(message);
    String instead = ", found " + (found.find() ? found.group(1) : "nothing");
    ArgSpec first = missing.get(0);
    return message.contains("for option")
        ? name(first) + ": expected a value (" + first.paramLabel() + ")" + instead
        : "expected " + missing.stream().map(UsageErrors::name).collect(joining(" and ")) + instead;
  }

  /** Our own converters say it well already. */
  private static String invalid(ParameterException failure, String reason) {
    Class<?> type = failure.getArgSpec().auxiliaryTypes()[0];
    String found = ", found '" + failure.getValue() + "'";
    if (type.isEnum()) {
      return Arrays.stream(type.getEnumConstants())
              .map(constant -> constant.toString().toLowerCase(Locale.ROOT))
              .collect(joining(", ", "expected one of ", ""))
          + found;
    }
    if (reason.matches("(?s).* is not an? (int|long)")) {
      return "expected a whole number" + found;
    }
    return reason.matches("(?s).*( is not a double|NumberFormatException.*)")
        ? "expected a number" + found
        : reason;
  }

  private static String name(ArgSpec argument) {
    return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
  }
}
