/** @typedef {import("./walk.js").Walk} OneWalk */
/** @typedef {{text: string, rule?: string, link?: [OneWalk, number]}} Line */

const spelled = (/** @type {number} */ count) => count.toLocaleString("en");
const counted = (/** @type {number} */ count, /** @type {string} */ noun) =>
  `${spelled(count)} ${noun}${count === 1 ? "" : "s"}`;

/**
 * The nodes below one. Where the trace ends too soon, there may be more.
 * @param {OneWalk} walk
 * @param {number} node
 */
function below(walk, node) {
  const open = !walk.whole && (walk.search.queue.length > 0 || walk.pathTo(walk.last).includes(node));
  return `${open ? "at least " : ""}${counted(walk.size[node] - 1, "node")}`;
}

/**
 * How the search ended, and whether there is a cut to see.
 * @param {OneWalk} walk
 */
export function endingOf({ search, last, whole }) {
  const end = search.stopped
    ? `${search.config} was stopped after ${counted(search.nodes, "node")}.`
    : `${search.config} ran to its end in ${counted(search.nodes, "node")}${whole && search.solutions.length === 0 ? ", and reported no solution" : ""}.`;
  return [
    end,
    ...(last < search.nodes ? [`The first ${spelled(last)} are shown.`] : []),
    ...(Object.keys(search.cuts).length === 0 ? ["No rule cuts at these nodes."] : []),
  ];
}

/**
 * The rules that act at the current node, and what the config before did there.
 * @param {OneWalk} walk
 * @param {OneWalk | undefined} weaker
 * @returns {Line[]}
 */
function cutsOf(walk, weaker) {
  const { here, search } = walk;
  const twin = search.twin[here];
  const saved =
    weaker && twin !== undefined ? weaker.children[twin].filter((child) => weaker.search.savedBy[child]) : [];
  const acting = new Set([...walk.cutsAt(here), ...saved.map((child) => weaker?.saver[child] ?? "")]);
  /** @type {Line[]} */
  const lines = [...acting].map((rule) => ({
    rule,
    text: `${rule} ${walk.cutsAt(here).includes(rule) ? "cuts" : "leaves out moves"} here.`,
  }));
  if (!weaker || acting.size === 0) return lines;
  if (twin !== undefined) {
    const text = `Below this node the config ${weaker.search.config} visits ${below(weaker, twin)}, and this one ${below(walk, here)}.`;
    return [...lines, { text, link: [weaker, saved[0] ?? twin] }];
  }
  const why =
    search.queue.length > 0
      ? "the states of a queue are not paired"
      : !walk.whole
        ? "this search was not traced to its end"
        : `the two try their moves differently on the way${weaker.whole ? "" : ", or its trace ends too soon"}`;
  return [...lines, { text: `No comparison with ${weaker.search.config} here: ${why}.` }];
}

/**
 * @param {OneWalk} walk
 * @param {boolean} improves whether each solution is better than the one before
 */
function solutionOf({ here, search: { solutions }, whole }, improves) {
  const rank = solutions.indexOf(here) + 1;
  if (rank === 0) return [];
  if (!improves)
    return [`The search finds solution ${spelled(rank)} of the ${spelled(solutions.length)} in this tree.`];
  if (rank < solutions.length)
    return [`This is only the best so far: node ${spelled(solutions[rank])} improves on it.`];
  return [whole ? "The search finds its final answer here." : "This is the best so far."];
}

/**
 * @param {OneWalk} walk
 * @param {Stage} stage
 */
function queueOf(walk, stage) {
  const { here, search } = walk;
  const waiting = walk.waiting();
  const cells = new Set(waiting.map((mark) => mark?.place)).size;
  const added = search.queue.filter(([, from]) => from === here).length;
  // A state without a mark belongs to another search, such as one for bounds.
  return search.mark[here] < 0
    ? []
    : [
        `It puts ${counted(added, "state")} into the queue.`,
        `The queue, in yellow, then holds ${counted(waiting.length, "state")}${stage.kind === "grid" && cells < waiting.length ? ` on ${counted(cells, "cell")}` : ""}.`,
      ];
}

/**
 * All that the page says of a search's current node.
 * @param {OneWalk[]} walks
 * @param {OneWalk} walk
 * @param {Data} data
 * @returns {Line[]}
 */
export function storyOf(walks, walk, data) {
  const { here, search } = walk;
  const rule = walk.saver[here];
  const stronger = walks[walks.indexOf(walk) + 1];
  const facts = [
    ...solutionOf(walk, data.improves),
    ...(search.queue.length > 0 ? queueOf(walk, data.stage) : [`It has ${below(walk, here)} below it.`]),
  ];
  return [
    ...cutsOf(walk, walks[walks.indexOf(walk) - 1]),
    ...(rule ? [{ rule, text: `The config ${stronger.search.config} never comes here, thanks to ${rule}.` }] : []),
    ...facts.map((text) => ({ text })),
  ];
}
