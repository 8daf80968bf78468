package prunelab.reports.drawing;

import java.awt.Dimension;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

/** A drawing as SVG, whose text stays text. */
final class Svg {
  private Svg() {}

  static byte[] of(Drawing drawing) throws IOException {
    SVGGeneratorContext context = SVGGeneratorContext.createDefault(emptyDocument());
    context.setComment(null);
    SVGGraphics2D g = new SVGGraphics2D(context, false);
    g.setSVGCanvasSize(new Dimension(drawing.width(), drawing.height()));
    drawing.paintSheet(g);
    Element root = g.getRoot();
    root.setAttribute("viewBox", "0 0 " + drawing.width() + " " + drawing.height());
    StringWriter xml = new StringWriter();
    g.stream(root, xml, false, false);
    g.dispose();
    // XML has no escape for control characters, and line ends must not follow the platform.
    return xml.toString()
        .replace("\r\n", "\n")
        .replaceAll("[\\p{Cntrl}&&[^\\n]]", " ")
        .getBytes(StandardCharsets.UTF_8);
  }

  private static Document emptyDocument() {
    try {
      return DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().newDocument();
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }
}
