import type { Rank } from "../../game/card.ts";
import { getFacts } from "../../game/facts.ts";
import type { Rules } from "../../game/rules.ts";
import { lookUpCard } from "../../notation/cards.ts";
import { InputError, quote } from "../../support/input-error.ts";

/** What a player stakes after seeing the first card. */
export interface Stakes {
  /** The stake on a card with which the player does not gain. */
  readonly low: number;
  /** The stake on a card with which the player gains. */
  readonly high: number;
  /** The ranks that have stakes of their own. */
  readonly named: ReadonlyMap<Rank, number>;
}

const HIGHEST_STAKE = 1000;

function refusal(fault: string): InputError {
  return new InputError(
    (named) =>
      `${named("stakes")} ${fault}. Write 2 for a flat stake, 2,A=10,K=1 for other stakes on some ranks, or 1-5 for 5 on each first card that gains and 1 on the others.`,
  );
}

function readStake(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= HIGHEST_STAKE) return Number(text);
  throw refusal(`takes whole numbers from 1 to ${HIGHEST_STAKE}, not ${quote(text)}`);
}

function readRank(text: string, rules: Rules): Rank {
  const { ranks } = getFacts(rules);
  const card = lookUpCard(text);
  if (card && !card.suit && ranks.includes(card.rank)) return card.rank;
  throw refusal(`names ${quote(text)}, but the pack's ranks are ${ranks.join(" ")}`);
}

/**
 * Reads the option `stakes`. Spaces may stand for commas, since PowerShell turns one into the other.
 * @throws {InputError} For a list that cannot be read, a rank that is unknown or repeated, or a stake out of range.
 */
export function readStakes(option: string | number, rules: Rules): Stakes {
  if (/\d,000\b/.test(String(option)))
    throw refusal(`takes a thousand as ${HIGHEST_STAKE}, since a comma parts the list`);
  const items = String(option)
    .replace(/\s*([=–-])\s*/g, "$1")
    .match(/[^\s,]+/g) ?? [""];
  const named = new Map<Rank, number>();
  const usual: string[] = [];
  for (const item of items) {
    const [, name, stake = ""] = /^(.*?)=(.*)$/.exec(item) ?? [];
    if (name === undefined) {
      usual.push(item);
      continue;
    }
    const rank = readRank(name, rules);
    if (named.has(rank)) throw refusal(`names ${rank} twice`);
    named.set(rank, readStake(stake));
  }
  if (usual.length > 1) throw refusal(`takes only one stake with no rank, not ${quote(option)}`);
  const [range = "1"] = usual;
  const [, from = range, to = from] = /^([^–-]+)[–-](.+)$/.exec(range) ?? [];
  const stakes = { low: readStake(from), high: readStake(to), named };
  if (stakes.low > stakes.high) throw refusal(`takes the lower stake first, not ${quote(range)}`);
  return stakes;
}

/** Writes stakes as the option takes them. */
export function stakesArgument({ low, high, named }: Stakes): string {
  const usual = low === high ? String(low) : `${low}-${high}`;
  return [usual, ...[...named].map(([rank, stake]) => `${rank}=${stake}`)].join(",");
}
