/** @typedef {import("./walk.js").Walk} AWalk */

const MARGIN = 24;
const NARROWEST_SUBTREE = 9;
export const MOST_DRAWN_WHOLE = 1500;
const WIDEST_COLUMN = 110;
const COLUMN_TO_READ = 46;
const LETTER = 7;

/** Draws only what is in sight, and a subtree too narrow to read as one bar, so a tree's size does not slow it. */
export class TreeView {
  /**
   * @param {AWalk} walk
   * @param {(rule: string) => string} colourOf
   * @param {{go: (node: number) => void, fold: (node: number) => void}} on
   */
  constructor(walk, colourOf, on) {
    this.walk = walk;
    this.colourOf = colourOf;
    this.on = on;
    /** @type {d3.Selection<SVGSVGElement, unknown, HTMLElement, unknown>} */
    this.svg = d3.select("#tree");
    this.layers = {
      bars: this.svg.append("g"),
      edges: this.svg.append("g"),
      cuts: this.svg.append("g"),
      nodes: this.svg.append("g"),
    };
    this.view = d3.zoomIdentity;
    this.top = 0;
    /** @type {d3.ZoomBehavior<SVGSVGElement, unknown>} */
    this.zoom = d3.zoom();
    // Zooming only widens the tree, so that its rows stay readable. Dragging moves it both ways.
    this.zoom.scaleExtent([1, 1e6]).on("zoom", ({ transform, sourceEvent }) => {
      if (sourceEvent && transform.k === this.view.k) this.top += transform.y - this.view.y;
      this.view = transform;
      this.draw();
    });
    this.svg.call(this.zoom).on("dblclick.zoom", null);
  }

  get geometry() {
    const { width, height } = /** @type {SVGSVGElement} */ (this.svg.node()).getBoundingClientRect();
    const { walk, view } = this;
    const fitted = Math.min(WIDEST_COLUMN, (width - 2 * MARGIN) / walk.width[0]);
    const row = Math.max(
      walk.last > MOST_DRAWN_WHOLE ? 26 : 12,
      Math.min(WIDEST_COLUMN, (height - 2 * MARGIN) / (walk.height[0] + 1)),
    );
    const x = (/** @type {number} */ column) => view.applyX(width / 2 + fitted * (column - walk.width[0] / 2));
    return {
      width,
      height,
      row,
      x,
      column: fitted * view.k,
      middle: (/** @type {number} */ node) => x(walk.left[node] + walk.width[node] / 2),
      y: (/** @type {number} */ node) => this.top + MARGIN + row * walk.depth[node],
    };
  }

  /** @param {AWalk} walk */
  show(walk) {
    this.walk = walk;
    this.top = 0;
    this.svg.call(this.zoom.transform, d3.zoomIdentity);
  }

  /** @param {number} factor */
  zoomBy(factor) {
    const { middle, height } = this.geometry;
    this.svg.call(this.zoom.scaleBy, factor, [middle(this.walk.here), height / 2]);
  }

  /** Brings the current node into sight, and near enough to read. */
  follow() {
    const { here, width: widths } = this.walk;
    const span = this.geometry.column * widths[here];
    // A small tree stays whole. A queue jumps all over its tree, which only the whole view can show.
    if (span < COLUMN_TO_READ / 3 && this.walk.last > MOST_DRAWN_WHOLE && this.walk.search.queue.length === 0)
      this.zoomBy(COLUMN_TO_READ / span);
    const { width, height, middle, y, row } = this.geometry;
    this.top += Math.max(0, MARGIN + (here > 0 ? row : 0) - y(here)) - Math.max(0, y(here) + row + MARGIN - height);
    const outside = Math.abs(middle(here) - width / 2) > width / 2 - MARGIN;
    this.svg.call(this.zoom.translateBy, outside ? (width / 2 - middle(here)) / this.view.k : 0, 0);
  }

  /** The nodes to draw one by one, and the subtrees to draw as bars. */
  inSight() {
    const { walk } = this;
    const { width, height, row, column, x, y } = this.geometry;
    const nodes = [];
    const bars = [];
    for (const open = [0]; open.length > 0; ) {
      const node = /** @type {number} */ (open.pop());
      if (y(node) > -row) nodes.push(node);
      if (walk.folded.has(node) || y(node) > height) continue;
      let drawnUpTo = -Infinity;
      for (const child of walk.children[node]) {
        const left = x(walk.left[child]);
        const span = column * walk.width[child];
        if (left > width) break;
        if (left + span < 0) continue;
        if (span >= NARROWEST_SUBTREE || walk.last <= MOST_DRAWN_WHOLE) open.push(child);
        else if (left + span >= drawnUpTo + 1.5) {
          bars.push(child);
          drawnUpTo = left + span;
        }
      }
    }
    return { nodes, bars };
  }

  draw() {
    const { walk, layers } = this;
    const { height, row, column, x, y, middle } = this.geometry;
    const { nodes, bars } = this.inSight();
    const fill = (/** @type {number} */ node, /** @type {string} */ plain) =>
      walk.saver[node] ? this.colourOf(walk.saver[node]) : plain;
    // A box that is still to come is paler, but must hide the edges behind it.
    const faded = (/** @type {number} */ node, /** @type {string} */ colour, share = 0.55) =>
      node > walk.here ? d3.interpolateRgb(colour, "#fff")(share) : colour;
    const edges = (/** @type {number[]} */ ends) =>
      ends
        .filter((node) => node > 0 && y(node) > 0 && y(node) < height + row)
        .map((node) => `M${middle(walk.search.parent[node])},${y(node) - row}L${middle(node)},${y(node)}`)
        .join("");
    const unfolded = (/** @type {number[]} */ path) =>
      path.slice(0, path.findIndex((node) => walk.folded.has(node)) + 1 || path.length);

    layers.bars
      .selectAll("rect")
      .data(bars)
      .join("rect")
      .attr("class", (node) => (node > walk.here ? "node later" : "node"))
      .attr("x", (node) => x(walk.left[node]))
      .attr("y", (node) => y(node) - 8)
      .attr("width", (node) => Math.max(1.5, column * walk.width[node] - 1))
      .attr("height", (node) => Math.min(height - y(node) + row, 16 + row * walk.height[node]))
      .attr("fill", (node) => fill(node, "#aab2b9"))
      .on("click", (_, node) => this.on.go(node));

    layers.edges
      .selectAll("path")
      .data([
        ["edge", edges(nodes)],
        ["edge winning", edges(unfolded([...walk.winning]))],
        ["edge current", edges(walk.pathTo(walk.here))],
      ])
      .join("path")
      .attr("class", ([style]) => style)
      .attr("d", ([, line]) => line);

    const crosses = nodes
      .filter((node) => !walk.folded.has(node))
      .flatMap((node) =>
        walk.cutsAt(node).map((rule, i) => ({ node, rule, at: x(walk.left[node] + walk.width[node] - i - 0.5) })),
      );
    const arm = Math.max(2, Math.min(6, column / 2));
    layers.cuts
      .selectAll("path")
      .data(crosses)
      .join("path")
      .attr("class", ({ node }) => (node > walk.here ? "node later" : "node"))
      .attr(
        "d",
        ({ node, at }) =>
          `M${middle(node)},${y(node)}L${at},${y(node) + row}m${-arm},${-arm}l${2 * arm},${2 * arm}m0,${-2 * arm}l${-2 * arm},${2 * arm}`,
      )
      .attr("fill", "none")
      .attr("stroke", ({ rule }) => this.colourOf(rule))
      .attr("stroke-width", 2)
      .on("click", (_, { node }) => this.on.go(node));

    const caption = (/** @type {number} */ node) => {
      const text = walk.labelOf(node) + (walk.folded.has(node) ? ` +${d3.format(",")(walk.size[node] - 1)}` : "");
      return LETTER * text.length + 6 <= column * walk.width[node] || node === walk.here || walk.folded.has(node)
        ? text
        : "";
    };
    const breadth = (/** @type {number} */ node) =>
      caption(node) ? LETTER * caption(node).length + 8 : Math.max(3, Math.min(8, column * walk.width[node] - 1));
    const boxes = layers.nodes
      .selectAll("g")
      .data([...nodes.filter((node) => node !== walk.here), walk.here], (node) => Number(node))
      .join((fresh) =>
        fresh
          .append("g")
          .call((box) => box.append("rect").attr("rx", 4))
          .call((box) => box.append("text")),
      )
      .attr("class", (node) => `node${walk.winning.has(node) ? " winning" : ""}${node === walk.here ? " here" : ""}`)
      .attr("transform", (node) => `translate(${middle(node)},${y(node)})`)
      .on("click", (event, node) => (event.detail === 2 ? this.on.fold(node) : this.on.go(node)));
    boxes
      .select("rect")
      .attr("x", (node) => -breadth(node) / 2)
      .attr("width", breadth)
      .attr("y", (node) => (caption(node) ? -9 : -4))
      .attr("height", (node) => (caption(node) ? 18 : 8))
      .attr("fill", (node) => faded(node, fill(node, caption(node) ? "#e4e8eb" : "#8d979f")));
    boxes
      .select("text")
      .text(caption)
      .attr("fill", (node) => (walk.saver[node] && node <= walk.here ? "#fff" : faded(node, "#1f2933", 0.3)));
  }
}
