import { drawState, stateOf } from "./state-view.js";
import { endingOf, storyOf } from "./story.js";
import { MOST_DRAWN_WHOLE, TreeView } from "./tree-view.js";
import { Walk } from "./walk.js";

const PLAY_MILLIS = 450;

/** @type {Data} */
const data = JSON.parse(d3.select("#data").text());
const rules = new Map(data.rules.map((rule) => [rule.id, rule]));
const colourOf = (/** @type {string} */ id) => rules.get(id)?.colour ?? "#777";

const walks = data.searches.map((search) => new Walk(search));
let walk = walks[0];
/** @type {d3.Timer | undefined} */
let player;
let addressTimer = 0;
const tree = new TreeView(walk, colourOf, { go, fold });

/** @param {number} node */
function go(node) {
  walk.goTo(node);
  tree.follow();
  describe();
}

/** @param {number} node */
function fold(node) {
  walk.toggleFold(node);
  go(node);
}

/**
 * @param {Walk} other
 * @param {number} [node]
 */
function open(other, node) {
  walk = other;
  tree.show(walk);
  if (node === undefined) describe();
  else go(node);
}

function togglePlay() {
  player?.stop();
  player = player
    ? undefined
    : d3.interval(() => (walk.seek(1) === walk.here ? togglePlay() : go(walk.seek(1))), PLAY_MILLIS);
  d3.select("#play").text(player ? "Pause" : "Play");
}

/** @param {import("./story.js").Line} line */
function tell({ text, rule: id, link }) {
  const line = d3.select("#story").append("p");
  const rule = rules.get(id ?? "");
  line.append(id ? "strong" : "span").text(`${text} `);
  if (id) line.attr("class", "rule").style("border-color", colourOf(id));
  if (rule) line.append("span").text(`${rule.summary}. ${rule.reason && `Why: ${rule.reason}`}`);
  if (link)
    line
      .append("button")
      .attr("type", "button")
      .text("Show")
      .on("click", () => open(...link));
}

function describe() {
  const { here, search } = walk;
  const state = stateOf(walk);
  drawState(data.stage, state);
  d3.select("#story").html("");
  storyOf(walks, walk, data).forEach(tell);
  tell({ text: state.path.at(-1)?.note ?? "" });
  d3.select("#ending").text(endingOf(walk).join(" "));
  // Browsers limit how often an address may change.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `#${encodeURIComponent(search.config)}/${here}`), 100);

  const part = walk.whole ? "" : "the first ";
  d3.select("#cut").property("disabled", Object.keys({ ...search.cuts, ...search.savedBy }).length === 0);
  d3.select("#position").text(`Node ${d3.format(",")(here)} of ${part}${d3.format(",")(walk.last)}`);
  d3.select("#slider").attr("max", walk.last).property("value", here);
  d3.select("#fold").text(walk.folded.has(here) ? "Unfold" : "Fold");
  d3.select("#solution").property("disabled", search.solutions.length === 0);
  d3.select("#configs")
    .selectAll("button")
    .data(walks)
    .join("button")
    .attr("type", "button")
    .attr("aria-pressed", (other) => other === walk)
    .text((other) => other.search.heading)
    .on("click", (_, other) => open(other));
  drawLegend();
}

function drawLegend() {
  const { search } = walk;
  const entries = [
    ["var(--quiet)", "■ a node, pale until it is visited"],
    ["var(--accent)", "■ in the state, the latest move, and paler the way to it"],
    ...(walk.last > MOST_DRAWN_WHOLE ? [["#aab2b9", "▮ a subtree too narrow to draw"]] : []),
    ...[...new Set(Object.values(search.cuts).flat())].map((id = "") => [colourOf(id), `✕ cut by ${id}`]),
    ...[...new Set(Object.values(search.savedBy))].map((id = "") => [colourOf(id), `■ saved by ${id}`]),
    ...(search.solutions.length > 0
      ? [["var(--good)", `━ the way to the ${search.solutions.length > 1 ? "last " : ""}solution`]]
      : []),
  ];
  d3.select("#legend")
    .selectAll("span")
    .data(entries)
    .join("span")
    .style("color", ([colour]) => colour)
    .text(([, text]) => text);
}

/** @type {[button: string, keys: string[], action: () => void][]} */
const ACTIONS = [
  ["back", ["ArrowLeft"], () => go(walk.seek(-1))],
  ["step", ["ArrowRight"], () => go(walk.seek(1))],
  ["play", [" "], togglePlay],
  ["cut", ["c"], () => go(walk.seek(1, (node) => walk.cutsAt(node).length > 0 || node in walk.search.savedBy))],
  [
    "solution",
    ["s"],
    () => go(walk.search.solutions.find((node) => node > walk.here) ?? walk.search.solutions[0] ?? walk.here),
  ],
  ["fold", ["f"], () => fold(walk.here)],
  ["closer", ["+", "="], () => tree.zoomBy(2)],
  ["further", ["-"], () => tree.zoomBy(0.5)],
  ["fit", ["0"], () => tree.show(walk)],
  ["", ["ArrowUp"], () => go(walk.search.parent[walk.here])],
  ["", ["ArrowDown"], () => go(walk.seek(1, (node) => walk.depth[node] <= walk.depth[walk.here]))],
  ["", ["Home"], () => go(1)],
  ["", ["End"], () => go(walk.last)],
];

for (const [button, , action] of ACTIONS) document.getElementById(button)?.addEventListener("click", action);
d3.select("#slider").on("input", (event) => go(/** @type {HTMLInputElement} */ (event.target).valueAsNumber));
addEventListener("resize", () => tree.draw());
addEventListener("keydown", (event) => {
  const action = ACTIONS.find(([, keys]) => keys.includes(event.key) || keys.includes(event.key.toLowerCase()))?.[2];
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (action && !pressesButton && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    action();
  }
});
// A button that was clicked must not take Space for itself.
addEventListener(
  "click",
  (event) => event.detail > 0 && event.target instanceof HTMLButtonElement && event.target.blur(),
);

function openAddress() {
  const [, config, node] = location.hash.match(/^#(.*)\/(\d+)$/) ?? [];
  const named = walks.find((other) => encodeURIComponent(other.search.config) === config);
  open(named ?? walk, named && Number(node));
}

addEventListener("hashchange", openAddress);
openAddress();
