const TEXT = ["string"];
const VALUE = ["number", "string"];
const LIST = [...VALUE, "list"];
const RULES = ["object", "string"];

const FOLDER = { out: TEXT, force: ["boolean"], locale: TEXT };
const WORK = { workers: VALUE, signal: ["AbortSignal"], onProgress: ["function"] };
const GRID = { player: LIST, dealer: LIST, rules: RULES };
const TABLE = { seats: VALUE, games: VALUE, seed: VALUE };

/** The options of each of the library's functions. The type checker holds them to the declared ones. */
export const OPTIONS = {
  play: { player: VALUE, dealer: VALUE, ...TABLE, cards: TEXT, rules: RULES },
  sweep: { ...GRID, ...TABLE, precision: VALUE, shard: TEXT, ...WORK, ...FOLDER },
  solve: { ...GRID, ...FOLDER },
  advise: { dealer: VALUE, hand: TEXT, seen: TEXT, saveChart: TEXT, rules: RULES, ...FOLDER },
  resume: { games: VALUE, ...WORK, locale: TEXT },
  merge: FOLDER,
  report: { locale: TEXT },
} as const;
