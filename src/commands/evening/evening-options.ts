import { getFacts } from "../../game/facts.ts";
import type { Rules } from "../../game/rules.ts";
import { parseCount } from "../../notation/games.ts";
import type { LineUpOption } from "../../options/read-line-ups.ts";
import { type PaysOption, readPays } from "../../options/read-pays.ts";
import type { RulesOption } from "../../options/read-rules.ts";
import type { StrategyOption } from "../../options/read-strategies.ts";
import type { UserFiles } from "../../options/user-files.ts";
import { readSeating } from "../../runs/plan-options.ts";
import type { EveningPlan } from "../../simulation/evening-kernel.ts";
import type { Seating } from "../../simulation/plan.ts";
import { gainsByFirstCard } from "../../solver/advice.ts";
import { evenMoney, isGain, type Pays } from "../../solver/payouts.ts";
import { withoutCount } from "../../strategy/counter.ts";
import { seatGrid } from "../../strategy/grid.ts";
import { strategyAt } from "../../strategy/line-up.ts";
import { at } from "../../support/at.ts";
import { InputError } from "../../support/input-error.ts";
import { parseSeed } from "../../support/random.ts";
import { TYPES } from "../../support/validate-options.ts";
import { readStakes, type Stakes, stakesArgument } from "./read-stakes.ts";

export const DEFAULTS = { seats: 5, rounds: 30, player: 15, dealer: 16, stakes: 1, evenings: "100k" } as const;

/** The table, and how long it plays. */
export interface TableOptions {
  /** The strategy of every seat. The default is 15. */
  readonly player?: StrategyOption;
  /** The dealer's strategy. The default is 16. */
  readonly dealer?: StrategyOption;
  /** The seats at the table. The default is 5. */
  readonly seats?: number | string;
  /** In place of `player` and `seats`: a strategy for each seat. */
  readonly lineup?: LineUpOption;
  readonly rules?: RulesOption;
  /** The rounds in an evening, up to 1,000. The default is 30. */
  readonly rounds?: number | string;
  /** What a stake of 1 wins, such as `"natural=2,tie=0"`, with at most two decimals. The default is even money. */
  readonly pays?: PaysOption;
  /** What a player stakes on the first card: `2`, `"2,A=10,K=1"`, or `"1-5"` for 5 on the cards that gain. The default is 1. */
  readonly stakes?: number | string;
  /** How many evenings are simulated, such as `1e6` or `"1M"`, up to 100 million. The default is 100,000. */
  readonly evenings?: number | string;
  /** A whole number from 0 to 2^53 − 1. Without it one is drawn. */
  readonly seed?: number | string;
}

export const TABLE_OPTIONS = {
  player: TYPES.strategy,
  dealer: TYPES.strategy,
  seats: TYPES.number,
  lineup: TYPES.list,
  rules: TYPES.rules,
  rounds: TYPES.number,
  pays: ["string", "object"],
  stakes: TYPES.number,
  evenings: TYPES.number,
  seed: TYPES.number,
};

/** The options once they are checked. The stakes are still as they were asked for. */
interface EveningTerms extends Omit<EveningPlan, "stakes"> {
  readonly stakes: Stakes;
}

function checkOneCell({ players, dealers }: Seating, hasLineUp: boolean): void {
  const refuse = (option: string, example: string): never => {
    throw new InputError(
      (named) =>
        `An evening takes one ${hasLineUp && option === "lineup" ? "line-up" : "strategy"} in ${named(option)}, such as ${example}, and not several. To compare strategies, use sweep.`,
    );
  };
  if (players.length > 1) refuse(hasLineUp ? "lineup" : "player", hasLineUp ? "15,15,17" : "15");
  if (dealers.length > 1) refuse("dealer", "16");
}

function readCoinPays(option: PaysOption | undefined, rules: Rules): Pays {
  const pays = option === undefined ? evenMoney(rules) : readPays(option, rules);
  const [name, amount] = Object.entries(pays).find(([, payout]) => Number(payout.toFixed(2)) !== payout) ?? [];
  if (name === undefined) return pays;
  throw new InputError(
    (named) => `In an evening, ${named("pays")} takes at most two decimals, as in ${name}=1.25, not ${amount}.`,
  );
}

/** Checks an evening's options. Throws an `InputError` for any that is not allowed. */
export function readEveningTerms(options: TableOptions, files: UserFiles): EveningTerms {
  const { player = DEFAULTS.player, seats = DEFAULTS.seats, dealer = DEFAULTS.dealer, lineup } = options;
  const table = readSeating({ ...options, dealer, ...(lineup === undefined && { player, seats }) }, files);
  checkOneCell(table, lineup !== undefined);
  return {
    ...table,
    rounds: parseCount("rounds", options.rounds ?? DEFAULTS.rounds, 1000, "1,000, such as 30"),
    evenings: parseCount("evenings", options.evenings ?? DEFAULTS.evenings, 1e8, "100M, such as 5000, 100k or 1e6"),
    pays: readCoinPays(options.pays, table.rules),
    stakes: readStakes(options.stakes ?? DEFAULTS.stakes, table.rules),
    seed: parseSeed(options.seed),
  };
}

/** Computes each seat's exact gain on a stake of 1 with each first card, were it alone on a fresh pile and kept no count. */
export function loneGains(terms: Omit<EveningPlan, "stakes">): number[][] {
  const alone = { rules: { ...terms.rules, carryPile: false }, pays: terms.pays };
  const byLabel = new Map(
    seatGrid(terms).players.map((player) => [player.label, gainsByFirstCard(player, at(terms.dealers, 0), alone)]),
  );
  return Array.from({ length: terms.seats }, (_, seat) =>
    (byLabel.get(withoutCount(strategyAt(at(terms.players, 0), seat)).label) ?? []).map(({ gain }) => gain),
  );
}

/** A plan, and the option that its stakes came from. */
export type StakedPlan = EveningPlan & { readonly stakesOption: string };

/** Works out each seat's stake on each rank. */
export function planEvenings(terms: EveningTerms): StakedPlan {
  const { low, high, named } = terms.stakes;
  const gains = low < high ? loneGains(terms) : [];
  const stakes = Array.from({ length: terms.seats }, (_, seat) =>
    getFacts(terms.rules).ranks.map(
      (rank, index) => named.get(rank) ?? (isGain(gains[seat]?.[index] ?? 0) ? high : low),
    ),
  );
  return { ...terms, stakes, stakesOption: stakesArgument(terms.stakes) };
}
