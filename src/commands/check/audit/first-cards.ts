// Tests a shuffle by the first card of each round, which a fair one makes any card with the same chance.

import { gammaln, probit } from "simple-statistics";
import { getFacts } from "../../../game/facts.ts";
import { DEFAULT_RULES } from "../../../game/rules.ts";
import { sum } from "../../../support/numbers.ts";

/** The chance that any of the files is called uneven though all their shuffles are fair. */
const FALSE_ALARMS = 0.01;

/** Three things are tested: a card too seldom, a card too often, and the spread as a whole. */
const TESTS = 3;

/** How evenly the rounds' first cards are spread. */
export interface ShuffleTest {
  /** `cannot_tell` if there are too few rounds, or if the pile is carried over. */
  readonly verdict: "even" | "uneven" | "cannot_tell";
  /** The rounds whose first card is known, with its suit. */
  readonly rounds: number;
  /** How many rounds it takes to notice a card that never comes first. */
  readonly rounds_needed: number;
  /** If uneven: the card whose count chance explains least. */
  readonly card: { readonly name: string; readonly times: number; readonly expected: number } | null;
  /** If uneven: the short deck that has just the ranks which came first, if there is one. */
  readonly short_pack: number | null;
}

/** Gives the exact binomial chance of a count at least this far out, on its own side of the mean. */
function tailChance(times: number, rounds: number, chance: number): number {
  const step = times < rounds * chance ? -1 : 1;
  const ways = (count: number): number => gammaln(rounds + 1) - gammaln(count + 1) - gammaln(rounds - count + 1);
  let tail = 0;
  for (let count = times; count >= 0 && count <= rounds; count += step) {
    const term = Math.exp(ways(count) + count * Math.log(chance) + (rounds - count) * Math.log1p(-chance));
    tail += term;
    if (term <= tail * 1e-9) break;
  }
  return tail;
}

/** Gives Wilson and Hilferty's approximation to the chi-squared value that is passed with this chance. */
function chiSquaredLimit(risk: number, freedom: number): number {
  const variance = 2 / (9 * freedom);
  return freedom * (1 - variance - probit(risk) * Math.sqrt(variance)) ** 3;
}

function findShortPack(counts: ReadonlyMap<string, number>): number | null {
  const ranks = new Set([...counts].flatMap(([name, times]) => (times > 0 ? name.slice(0, -1) : [])));
  const fits = (pack: 36 | 32): boolean => {
    const own = getFacts({ ...DEFAULT_RULES, pack }).ranks;
    return pack < counts.size && own.length === ranks.size && own.every((rank) => ranks.has(rank));
  };
  return ([36, 32] as const).find(fits) ?? null;
}

/**
 * Tests whether every card comes first equally often.
 * Chi-squared alone is slow to notice the commonest fault, `Math.random() * i`, under which one card never comes first.
 * So each card's count is tested too, and Bonferroni's bound shares the risk among the files, the tests and the cards.
 * @param counts How often each card of a deck came first, by its name.
 * @param files How many printouts are being tested.
 */
export function testShuffle(counts: ReadonlyMap<string, number>, files: number): ShuffleTest {
  const rounds = sum(counts.values());
  const chance = 1 / counts.size;
  const expected = rounds * chance;
  const risk = FALSE_ALARMS / files / TESTS;
  const needed = Math.ceil(Math.log(risk * chance) / Math.log1p(-chance));
  const tails = [...counts].map(([name, times]) => ({ name, times, tail: tailChance(times, rounds, chance) }));
  const { name, times, tail } = tails.reduce((least, card) => (card.tail < least.tail ? card : least));
  const chiSquared = sum(tails.map((card) => (card.times - expected) ** 2 / expected));
  const isEnough = rounds >= needed;
  const isUneven = tail <= risk * chance || (isEnough && chiSquared > chiSquaredLimit(risk, counts.size - 1));
  const verdictIfFair = isEnough ? "even" : "cannot_tell";
  return {
    verdict: isUneven ? "uneven" : verdictIfFair,
    rounds,
    rounds_needed: needed,
    card: isUneven ? { name, times, expected } : null,
    short_pack: isUneven ? findShortPack(counts) : null,
  };
}
