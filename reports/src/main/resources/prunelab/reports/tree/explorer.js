import { drawState, stateOf } from "./state-view.js";
import { TreeView } from "./tree-view.js";
import { Walk } from "./walk.js";

const PLAY_MILLIS = 450;

/** @type {Data} */
const data = JSON.parse(d3.select("#data").text());
const rules = new Map(data.rules.map((rule) => [rule.id, rule]));
const colourOf = (/** @type {string} */ id) => rules.get(id)?.colour ?? "#777";
const counted = (/** @type {number} */ count, /** @type {string} */ noun) =>
  `${d3.format(",")(count)} ${noun}${count === 1 ? "" : "s"}`;
const walks = data.searches.map((search) => new Walk(search));
let walk = walks[0];
/** @type {d3.Timer | undefined} */
let player;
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

/**
 * @param {string} id
 * @param {string} lead
 */
function tellRule(id, lead) {
  const rule = rules.get(id);
  const box = d3.select("#story").append("div").attr("class", "rule").style("border-color", colourOf(id));
  box
    .append("p")
    .call((line) => line.append("strong").text(`${lead} `))
    .append("span")
    .text(rule ? `${rule.summary}.` : "");
  if (rule?.reason) box.append("p").text(`Why: ${rule.reason}`);
  return box;
}

/** Says which rules act at this node, and what the config before searched in their place. */
function tellCuts() {
  const weaker = walks[walks.indexOf(walk) - 1];
  const twin = walk.search.twin[walk.here];
  const saved = twin === undefined ? [] : weaker.children[twin].filter((child) => weaker.search.savedBy[child]);
  for (const id of new Set([...walk.cutsAt(walk.here), ...saved.map((child) => weaker.saver[child])])) {
    const box = tellRule(id, `${id} cuts here.`);
    const own = saved.filter((child) => weaker.saver[child] === id);
    if (own.length > 0) {
      const nodes = counted(
        d3.sum(own, (child) => weaker.size[child]),
        "more node",
      );
      box
        .append("p")
        .append("button")
        .attr("type", "button")
        .text(
          `The config ${weaker.search.config} searched ${weaker.search.stopped ? "at least " : ""}${nodes} here: show`,
        )
        .on("click", () => open(weaker, own[0]));
    } else if (twin !== undefined) {
      box
        .append("p")
        .text(
          `The config ${weaker.search.config} ${weaker.cutsAt(twin).includes(id) ? "cuts here too" : "searched nothing more here"}.`,
        );
    }
  }
  const saver = walk.saver[walk.here];
  if (saver)
    tellRule(saver, `The config ${walks[walks.indexOf(walk) + 1].search.config} never comes here, thanks to ${saver}.`);
}

function describe() {
  const { here, search } = walk;
  const state = stateOf(walk);
  drawState(data.stage, state);
  const lines = [state.path.at(-1)?.note];
  if (search.queue.length > 0) lines.push(`The frontier, in yellow, has ${counted(state.waiting.length, "state")}.`);
  if (search.solutions.includes(here)) lines.push("This is a solution.");
  else if (here > 0 && walk.size[here] > 1)
    lines.push(
      `${counted(walk.size[here] - 1, "node")} below${walk.winning.has(here) ? ", on the way to the solution" : ""}.`,
    );
  else if (here > 0 && walk.cutsAt(here).length === 0 && here < walk.last) lines.push("Nothing follows from here.");
  d3.select("#story").html("").selectAll("p").data(lines.filter(Boolean)).join("p").text(String);
  tellCuts();

  const part = search.stopped || walk.last < search.nodes ? "the first " : "";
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
open(walk);
