import { Random } from "../support/random.ts";
import { countLines, type LineCount } from "./counts.ts";
import type { Lijn } from "./lijn.ts";
import { lines } from "./lines.ts";
import { estimateOdds, type Odds } from "./odds.ts";

const SHUFFLES = 1_000_000;

/** All that the `kwatro` command finds. Its files and its summary are functions of this. */
export interface Survey {
  readonly seed: number;
  readonly shuffles: number;
  readonly kwatros: readonly Lijn[];
  readonly counts: readonly LineCount[];
  readonly odds: readonly Odds[];
}

/** Counts the deck's lines, and estimates the odds of being dealt a kwatro from the shuffles of a seed. */
export function surveyDeck(seed: number): Survey {
  return {
    seed,
    shuffles: SHUFFLES,
    kwatros: [...lines()],
    counts: [2, 3, 4].map(countLines),
    odds: estimateOdds(SHUFFLES, Random.fromSeed(seed)),
  };
}
