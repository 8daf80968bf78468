package prunelab.reports.page;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import prunelab.reports.drawing.ChartFile;

/**
 * A part of the page.
 *
 * @param anchor the id that links lead to, or empty
 * @param rules links to those that it is about
 * @param folded further parts, which open on a click
 */
public record Section(
    String heading,
    String anchor,
    List<String> intro,
    List<Cell> rules,
    @Nullable Exhibit exhibit,
    List<Picture> figures,
    List<Section> folded) {
  public static Section of(String heading, List<String> intro, @Nullable Exhibit exhibit) {
    return new Section(heading, "", intro, List.of(), exhibit, List.of(), List.of());
  }

  public Section about(String newAnchor, List<String> ruleIds) {
    return new Section(
        heading,
        newAnchor,
        intro,
        ruleIds.stream().map(Cell::rule).toList(),
        exhibit,
        figures,
        folded);
  }

  public Section with(List<Picture> newFigures, List<Section> newFolded) {
    return new Section(heading, anchor, intro, rules, exhibit, newFigures, newFolded);
  }

  /** No part at all, if there are no charts of the whole run. */
  public static Stream<Section> ofCharts(List<ChartFile> charts) {
    return Stream.of(of("Charts", List.of(), null).with(Picture.ofSuite("", charts), List.of()))
        .filter(section -> !section.figures.isEmpty());
  }
}
