import { getFacts, getSideFacts } from "../game/facts.ts";
import { type Rules, type Side, TWENTY_ONE } from "../game/rules.ts";
import type { Score } from "../game/score.ts";
import { type Counter, standsOnShifted } from "../strategy/counter.ts";
import type { Grid } from "../strategy/grid.ts";
import { type Player, seatStrategies } from "../strategy/line-up.ts";
import { type Strategy, seesPlayer, stands } from "../strategy/strategy.ts";
import { at } from "../support/at.ts";

const SIDES: readonly Side[] = ["player", "dealer"];

/** The totals on which a hand can stand. No such hand has more cards than points, so they also count its cards. */
const TOTALS = Array.from({ length: TWENTY_ONE - 1 }, (_, index) => index + 1);

const SCORES: readonly Score[] = TOTALS.flatMap((cards) =>
  TOTALS.slice(cards - 1).flatMap((total) => [false, true].map((soft) => ({ total, soft, cards }))),
);

/** Stands for "against any player", and is above every end that the kernel gives a player. */
const ALWAYS = 127;

interface TabulatedChoice {
  readonly score: Score;
  /** The highest player's total against which the hand stands, or 0 if it always draws. */
  readonly standsUpTo: number;
}

function findStandsUpTo(strategy: Strategy, score: Score, side: Side, rules: Rules): number {
  if (stands(strategy, score, side, rules, TWENTY_ONE - 1)) return ALWAYS;
  if (!seesPlayer(strategy)) return 0;
  return TOTALS.findLast((playerTotal) => stands(strategy, score, side, rules, playerTotal)) ?? 0;
}

function tabulateChoices(strategy: Strategy, side: Side, rules: Rules): TabulatedChoice[] {
  const { aceBonus } = getFacts(rules);
  const { fewestCards } = getSideFacts(rules, side);
  const canOccur = ({ total, soft, cards }: Score): boolean =>
    cards >= fewestCards && (!soft || (aceBonus > 0 && total > aceBonus));
  return SCORES.filter(canOccur).map((score) => ({ score, standsUpTo: findStandsUpTo(strategy, score, side, rules) }));
}

/** Finds the total from which every hand stands against a player's total. */
function sureTotal(answers: readonly TabulatedChoice[], playerTotal: number): number {
  const drawing = answers.filter(({ standsUpTo }) => standsUpTo < playerTotal);
  return 1 + Math.max(0, ...drawing.map(({ score }) => score.total));
}

function setChoices(kernel: KernelExports, address: number, answers: readonly TabulatedChoice[]): void {
  for (const { score, standsUpTo } of answers)
    kernel.setChoice(address, score.cards, score.total, score.soft, standsUpTo);
}

/** Tells the kernel a strategy by asking it about every hand, so that a new kind of strategy needs nothing here. */
function setStrategy(kernel: KernelExports, address: number, strategy: Strategy, side: Side, rules: Rules): void {
  const answers = tabulateChoices(strategy, side, rules);
  setChoices(kernel, address, answers);
  // Every worker waits for this, so a strategy that does not see the player is asked about one total for all.
  const limits = (seesPlayer(strategy) ? TOTALS : [1]).map((playerTotal) => ({
    playerTotal,
    limit: sureTotal(answers, playerTotal),
  }));
  kernel.setTraits(address, seesPlayer(strategy), Math.max(...limits.map(({ limit }) => limit)));
  const goesByLimits = limits.every(({ playerTotal, limit }) =>
    answers.every((hand) => hand.score.total >= limit || hand.standsUpTo < playerTotal),
  );
  if (!goesByLimits) return;
  for (const [index, playerTotal] of TOTALS.entries())
    kernel.setLimit(address, playerTotal, (limits[index] ?? at(limits, 0)).limit);
}

/**
 * Tells the kernel a counter: its base's soft choices, and a hard choice for every total that a shift can lead to. A
 * counter has no limits.
 */
function setCounter(kernel: KernelExports, address: number, { base, step }: Counter, rules: Rules): void {
  kernel.setStep(address, step);
  const softChoices = tabulateChoices(base, "player", rules).filter(({ score }) => score.soft);
  setChoices(kernel, address, softChoices);
  for (const cards of TOTALS) {
    for (const total of [0, ...TOTALS, TWENTY_ONE]) {
      kernel.setChoice(address, cards, total, false, standsOnShifted(base, total, cards, rules) ? ALWAYS : 0);
    }
  }
}

/** Starts an instance of the kernel, with a grid's rules and strategies. Only the trace build has any `imports`. */
export function startKernel(
  module: WebAssembly.Module,
  grid: Grid<Player>,
  imports: WebAssembly.Imports,
): KernelExports {
  const kernel = new WebAssembly.Instance(module, imports).exports as unknown as KernelExports;
  const { rules, players, dealers } = grid;
  const facts = getFacts(rules);
  kernel.setPack(rules.decks, facts.ranks.length, facts.aceBonus);
  for (const [index, rank] of facts.ranks.entries()) {
    kernel.setValue(index, facts.worths[rank].value);
    kernel.setCountValue(index, facts.countValues[rank]);
  }
  for (const [index, side] of SIDES.entries()) {
    const { fewestCards, winningCards, twoAces } = facts[side];
    kernel.setSide(index, fewestCards, Math.min(winningCards, TWENTY_ONE + 1), twoAces);
  }
  const rows = players.map(seatStrategies);
  kernel.setGrid(players.length, dealers.length, at(rows, 0).length);
  for (const [player, row] of rows.entries()) {
    for (const [seat, strategy] of row.entries()) {
      const address = kernel.seatStrategyAt(player, seat);
      if (strategy.kind === "counter") setCounter(kernel, address, strategy, rules);
      else setStrategy(kernel, address, strategy, "player", rules);
    }
  }
  for (const [index, dealer] of dealers.entries()) {
    setStrategy(kernel, kernel.strategyAt(SIDES.indexOf("dealer"), index), dealer, "dealer", rules);
  }
  return kernel;
}

/** What `src/kernel/index.ts` exports. A side is 0 for the player and 1 for the dealer; a strategy is an address. */
export interface KernelExports {
  readonly memory: WebAssembly.Memory;
  setPack(decks: number, ranks: number, aceBonus: number): void;
  setValue(rank: number, value: number): void;
  setCountValue(rank: number, value: number): void;
  setStep(strategy: number, step: number): void;
  setSide(side: number, fewestCards: number, winningCards: number, twoAces: boolean): void;
  setGrid(players: number, dealers: number, strategiesPerPlayer: number): void;
  seatStrategyAt(player: number, seat: number): number;
  strategyAt(side: number, index: number): number;
  setChoice(strategy: number, cards: number, total: number, soft: boolean, standsUpTo: number): void;
  setLimit(strategy: number, playerTotal: number, limit: number): void;
  setTraits(strategy: number, seesPlayer: boolean, sureTotal: number): void;
  prepare(seats: number, tables: number, warmUp: number): number;
  setCell(index: number, cell: number): void;
  playBlock(rounds: number, cells: number): number;
  prepareEvenings(seats: number, tables: number, carriesPile: boolean): number;
  setStake(seat: number, rank: number, stake: number): void;
  setPayout(end: number, gain: number): void;
  playEvenings(from: number, to: number, evenings: number): void;
  readPurses(row: number, evenings: number): number;
}
