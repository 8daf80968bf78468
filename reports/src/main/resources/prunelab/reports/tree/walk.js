/** One config's search, where the reader is in it, and where its nodes lie. A parent comes before its children. */
export class Walk {
  /** @param {Search} search */
  constructor(search) {
    const count = search.parent.length;
    this.search = search;
    this.last = count - 1;
    this.here = Math.min(1, this.last);
    /** Whether the trace has all of the search. */
    this.whole = !search.stopped && this.last === search.nodes;
    /** @type {Set<number>} */
    this.folded = new Set();
    /** @type {number[][]} */
    this.children = search.parent.map(() => []);
    this.depth = new Int32Array(count);
    this.size = new Int32Array(count).fill(1);
    this.height = new Int32Array(count);
    /** The technique by which the next config saves each node. */
    this.saver = search.parent.map(() => "");
    for (let node = 1; node < count; node++) {
      const parent = search.parent[node];
      this.children[parent].push(node);
      this.depth[node] = this.depth[parent] + 1;
      this.saver[node] = search.savedBy[node] ?? this.saver[parent];
    }
    for (let node = this.last; node > 0; node--) {
      const parent = search.parent[node];
      this.size[parent] += this.size[node];
      this.height[parent] = Math.max(this.height[parent], this.height[node] + 1);
    }
    this.winning = new Set(search.solutions.slice(-1).flatMap((solution) => this.pathTo(solution)));
    this.left = new Int32Array(count);
    this.width = new Int32Array(count);
    this.layOut();
  }

  /** Each leaf, cut and folded node takes one column. */
  layOut() {
    this.width.fill(0);
    for (let node = this.last; node >= 0; node--) {
      this.width[node] = this.folded.has(node) ? 1 : Math.max(1, this.width[node] + this.cutsAt(node).length);
      if (node > 0) this.width[this.search.parent[node]] += this.width[node];
    }
    this.children.forEach((children, node) => {
      let next = this.left[node];
      for (const child of children) {
        this.left[child] = next;
        next += this.width[child];
      }
    });
  }

  /** @param {number} node */
  pathTo(node) {
    const path = [node];
    for (let at = node; at > 0; at = this.search.parent[at]) path.push(this.search.parent[at]);
    return path.reverse();
  }

  /** The states in the queue once the current node is done. */
  waiting() {
    const { queue, marks } = this.search;
    return queue.filter(([, from, until]) => from <= this.here && this.here < until).map(([index]) => marks[index]);
  }

  /** @param {number} node */
  cutsAt(node) {
    return this.search.cuts[node] ?? [];
  }

  /** @param {number} node */
  labelOf(node) {
    return this.search.labels[this.search.label[node]];
  }

  /** @param {number} node */
  toggleFold(node) {
    if (!this.folded.delete(node) && this.children[node].length > 0) this.folded.add(node);
    this.here = node;
    this.layOut();
  }

  /**
   * Opens any fold that hides it.
   * @param {number} node
   */
  goTo(node) {
    this.here = Math.max(0, Math.min(this.last, node));
    const opened = this.pathTo(this.here)
      .slice(0, -1)
      .filter((above) => this.folded.delete(above));
    if (opened.length > 0) this.layOut();
  }

  /**
   * The nearest node in that direction that is wanted and in no fold, or the current one.
   * @param {1 | -1} direction
   * @param {(node: number) => boolean} wanted
   */
  seek(direction, wanted = () => true) {
    const hidden = new Uint8Array(this.last + 1);
    for (let node = 1; this.folded.size > 0 && node <= this.last; node++) {
      const parent = this.search.parent[node];
      hidden[node] = this.folded.has(parent) ? 1 : hidden[parent];
    }
    for (let node = this.here + direction; node >= 0 && node <= this.last; node += direction) {
      if (!hidden[node] && wanted(node)) return node;
    }
    return this.here;
  }
}
