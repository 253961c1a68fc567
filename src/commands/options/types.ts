const TEXT = ["string"];
const VALUE = ["number", "string"];
const STRATEGY = [...VALUE, "object", "function"];
const STRATEGIES = [...STRATEGY, "list"];
const CARDS = ["string", "list"];
const RULES = ["object", "string"];

const GRID = { player: STRATEGIES, dealer: STRATEGIES, rules: RULES };
const TABLE = { seats: VALUE, lineup: ["string", "list"], games: VALUE, seed: VALUE };
const WATCH = { signal: ["AbortSignal"], onProgress: ["function"] };

/** The options that need no files. The type checker holds them to the declared ones. */
export const OPTIONS = {
  play: { player: STRATEGY, dealer: STRATEGY, ...TABLE, cards: CARDS, rules: RULES },
  sweep: { ...GRID, ...TABLE, precision: VALUE, settle: [...VALUE, "boolean"], shard: TEXT, ...WATCH },
  solve: GRID,
  advise: { dealer: STRATEGY, player: STRATEGY, hand: CARDS, seen: CARDS, rules: RULES },
  equilibrium: { dealerSees: TEXT, rules: RULES, onProgress: WATCH.onProgress },
  check: { rules: RULES },
} as const;

const VARY = ["string", "list", "object"];
const FOLDER = { out: TEXT, force: ["boolean"], locale: TEXT };

/** The options in Node, where there are files and threads. */
export const NODE_OPTIONS = {
  sweep: { ...OPTIONS.sweep, vary: VARY, workers: VALUE, ...FOLDER },
  solve: { ...OPTIONS.solve, vary: VARY, ...FOLDER },
  advise: { ...OPTIONS.advise, saveChart: TEXT, ...FOLDER },
  equilibrium: { ...OPTIONS.equilibrium, ...FOLDER },
  check: { ...OPTIONS.check, ...FOLDER },
  resume: { games: VALUE, workers: VALUE, ...WATCH, locale: TEXT },
  lab: FOLDER,
  merge: FOLDER,
  compare: FOLDER,
  report: { locale: TEXT },
} as const;
