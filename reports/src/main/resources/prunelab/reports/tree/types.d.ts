// The page's data, as Explorer.java writes it.

interface Mark {
  place: number;
  text: string;
  share: number;
  note: string;
}

interface Stage {
  kind: "sequence" | "grid" | "bins";
  columns: number;
  box: number;
  cells: string[];
}

interface Rule {
  id: string;
  summary: string;
  reason: string;
  colour: string;
}

/** Nodes are numbered in the order of their visits. 0 stands above the roots. */
interface Search {
  config: string;
  heading: string;
  nodes: number;
  stopped: boolean;
  parent: number[];
  label: number[];
  mark: number[];
  labels: string[];
  marks: Mark[];
  cuts: Partial<Record<number, string[]>>;
  savedBy: Partial<Record<number, string>>;
  twin: Partial<Record<number, number>>;
  solutions: number[];
  queue: [mark: number, from: number, until: number][];
}

interface Data {
  stage: Stage;
  improves: boolean;
  rules: Rule[];
  searches: Search[];
}
