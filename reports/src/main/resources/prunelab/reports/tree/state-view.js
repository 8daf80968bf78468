/** @typedef {{x: number, y: number, width: number, height: number, text: string, look: keyof typeof LOOKS}} Tile */
/** @typedef {{path: Mark[], latest: Mark | undefined, seen: Mark[], waiting: Mark[]}} State */

const SIDE = 340;
const LOOKS = {
  empty: ["#fff", "var(--ink)"],
  wall: ["#4a545d", "#fff"],
  used: ["#fff", "#c3c9ce"],
  seen: ["#e4e8eb", "var(--ink)"],
  waiting: ["#ffd98a", "var(--ink)"],
  path: ["#c5dff0", "var(--ink)"],
  latest: ["var(--accent)", "#fff"],
};
const MOST_IN_A_ROW_OF_WORDS = 60;

/**
 * The state at the current node: the marks on its path, and with a queue those taken and waiting.
 * @param {import("./walk.js").Walk} walk
 * @returns {State}
 */
export function stateOf(walk) {
  const { marks, mark, queue } = walk.search;
  const known = (/** @type {number[]} */ indices) => indices.filter((index) => index >= 0).map((index) => marks[index]);
  return {
    path: known(walk.pathTo(walk.here).map((node) => mark[node])),
    latest: marks[mark[walk.here]],
    seen: queue.length > 0 ? known(mark.slice(0, walk.here)) : [],
    waiting: walk.waiting().filter(Boolean),
  };
}

/**
 * @param {Stage} stage
 * @param {State} state
 */
function grid(stage, state) {
  const side = Math.min(48, SIDE / stage.columns);
  /** @type {Tile[]} */
  const tiles = stage.cells.map((text, place) => ({
    x: (SIDE - side * stage.columns) / 2 + side * (place % stage.columns),
    y: side * Math.floor(place / stage.columns),
    width: side,
    height: side,
    text: text === "#" ? "" : text,
    look: text === "#" ? "wall" : "empty",
  }));
  for (const look of /** @type {const} */ (["seen", "waiting", "path"])) {
    for (const mark of state[look]) {
      const tile = tiles[mark.place];
      if (!tile) continue;
      tile.look = mark === state.latest && look === "path" ? "latest" : look;
      // The states of a queue leave the map's own letters in sight.
      if (state.seen.length + state.waiting.length === 0) tile.text = mark.text || tile.text;
    }
  }
  return tiles;
}

/**
 * @param {Stage} stage
 * @param {State} state
 * @returns {Tile[]}
 */
function bins(stage, state) {
  const count = Math.max(1, ...state.path.map((mark) => mark.place + 1));
  const filled = new Array(count).fill(0);
  const left = [...stage.cells];
  const placed = state.path
    .filter((mark) => mark.share > 0)
    .map((mark) => {
      left[left.lastIndexOf(mark.text)] = "";
      filled[mark.place] += mark.share;
      return /** @type {Tile} */ ({
        x: SIDE * (filled[mark.place] - mark.share),
        y: 28 * mark.place,
        width: SIDE * mark.share,
        height: 24,
        text: mark.text,
        look: mark === state.latest ? "latest" : "path",
      });
    });
  const frames = filled.map(
    (_, bin) => /** @type {Tile} */ ({ x: 0, y: 28 * bin, width: SIDE, height: 24, text: "", look: "empty" }),
  );
  return [
    ...frames,
    ...placed,
    ...flow(
      stage.cells.map((text, item) => ({ text, look: left[item] ? "seen" : "used" })),
      28 * count + 10,
    ),
  ];
}

/**
 * @param {Stage} _
 * @param {State} state
 */
function sequence(_, state) {
  /** @type {Pick<Tile, "text" | "look">[]} */
  const words = [
    ...state.path.slice(-MOST_IN_A_ROW_OF_WORDS).map((mark) => ({
      text: mark.text,
      look: /** @type {Tile["look"]} */ (mark === state.latest ? "latest" : "path"),
    })),
    ...state.waiting
      .slice(0, MOST_IN_A_ROW_OF_WORDS)
      .map((mark) => ({ text: mark.text, look: /** @type {const} */ ("waiting") })),
  ];
  return flow(
    words.filter((word) => word.text),
    0,
  );
}

/**
 * Sets words in lines.
 * @param {Pick<Tile, "text" | "look">[]} words
 * @param {number} top
 * @returns {Tile[]}
 */
function flow(words, top) {
  let x = 0;
  let y = top;
  return words.map((word) => {
    const width = Math.min(SIDE, 8 * word.text.length + 10);
    if (x + width > SIDE) [x, y] = [0, y + 26];
    x += width + 4;
    return { ...word, x: x - width - 4, y, width, height: 22 };
  });
}

/**
 * @param {Stage} stage
 * @param {State} state
 */
export function drawState(stage, state) {
  const tiles = { grid, bins, sequence }[stage.kind](stage, state);
  const svg = d3
    .select("#state")
    .attr("viewBox", `-1 -1 ${SIDE + 2} ${(d3.max(tiles, (tile) => tile.y + tile.height) ?? 0) + 2}`);
  const fontSize = (/** @type {Tile} */ tile) => Math.min(0.6 * tile.height, (1.5 * tile.width) / tile.text.length);
  svg
    .selectAll("rect")
    .data(tiles)
    .join("rect")
    .attr("x", (tile) => tile.x)
    .attr("y", (tile) => tile.y)
    .attr("width", (tile) => tile.width)
    .attr("height", (tile) => tile.height)
    .attr("fill", (tile) => LOOKS[tile.look][0])
    .attr("stroke", "#9aa3ab")
    .attr("stroke-width", (tile) => Math.min(1, tile.height / 20));
  const span = (tiles[0]?.width ?? 0) * stage.box;
  svg
    .selectAll("path")
    .data(
      stage.box > 0
        ? d3.cross(d3.range(stage.columns / stage.box), d3.range(stage.cells.length / stage.columns / stage.box))
        : [],
    )
    .join("path")
    .attr("d", ([column, row]) => `M${tiles[0].x + span * column},${span * row}h${span}v${span}h${-span}z`)
    .attr("fill", "none")
    .attr("stroke", "var(--ink)")
    .attr("stroke-width", 2);
  svg
    .selectAll("text")
    .data(tiles.filter((tile) => tile.text && fontSize(tile) > 4))
    .join("text")
    .raise()
    .attr("x", (tile) => tile.x + tile.width / 2)
    .attr("y", (tile) => tile.y + tile.height / 2)
    .attr("font-size", fontSize)
    .attr("fill", (tile) => LOOKS[tile.look][1])
    .text((tile) => tile.text);
}
