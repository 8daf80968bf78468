package prunelab.reports.export;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.Locale;

/** Any text as LaTeX that pdflatex sets with its default fonts. */
final class LatexText {
  private static final String FOREIGN = "\\prunelabchar";

  /** Latin-1's letters, but for those that the default font encoding lacks. */
  private static final String ACCENTED = "[À-ÿ&&[^ÐðÞþ×÷]]";

  private LatexText() {}

  /** XeTeX and LuaTeX take any character, where pdflatex would stop. It shows the code instead. */
  static String definitionsFor(String latex) {
    return latex.contains(FOREIGN)
        ? "\\providecommand{" + FOREIGN + "}[2]{\\ifdefined\\Umathchar#1\\else[U+#2]\\fi}\n"
        : "";
  }

  /** Nothing in it is taken as markup. */
  static String words(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC)
        .codePoints()
        .mapToObj(LatexText::of)
        .collect(joining())
        .replaceAll("-(?=-)", "-{}");
  }

  /** One of our own figures, whose powers of ten are set as such. */
  static String figure(String text) {
    return words(text)
        .replaceAll("10\\\\\\^\\{}(\\d+)", "\\$10^{$1}\\$")
        .replace(" x $10", "$\\,\\times\\,10")
        .replaceAll("(?<=\\d)x\\b", "\\$\\\\times\\$");
  }

  private static String of(int point) {
    String sign = Character.toString(point);
    return switch (point) {
      case '&', '%', '#', '_' -> "\\" + sign;
      case '$', '{', '}' -> math("\\" + sign);
      case '<', '>', '|' -> math(sign);
      // After a row's end, the first two would be its arguments. The last forms ligatures.
      case '[', '*', '`' -> "{" + sign + "}";
      case '"' -> "\\texttt{\\char34}";
      case '^' -> "\\^{}";
      case '\\' -> math("\\backslash");
      case '~' -> math("\\sim");
      case '≥' -> math("\\geq");
      case '≤' -> math("\\leq");
      case 'µ', 'μ' -> math("\\mu");
      case '→' -> math("\\rightarrow");
      case '×' -> math("\\times");
      case '±' -> math("\\pm");
      case '–' -> "\\textendash{}";
      case '—' -> "\\textemdash{}";
      case '‘' -> "{`}";
      case '’' -> "'";
      case '“' -> "{``}";
      case '”' -> "{''}";
      default -> {
        if (Character.isISOControl(point)) {
          yield " ";
        }
        yield point < 128 || sign.matches(ACCENTED)
            ? sign
            : String.format(Locale.ROOT, "%s{%s}{%04X}", FOREIGN, sign, point);
      }
    };
  }

  private static String math(String sign) {
    return "$" + sign + "$";
  }
}
