// What the terminal and the page both say of counting cards.

import { getFacts } from "../../game/facts.ts";
import { formatInterval, formatPoints, significantDecimals } from "../../output/figures.ts";
import { describeSide } from "../../output/naming.ts";
import { DEFAULT_STEP } from "../../strategy/counter.ts";
import { at } from "../../support/at.ts";
import type { Analysis } from "../analysis/analysis.ts";

/** More counters than this are told only in the tables. */
const MAX_GAINS = 6;

/** How to keep the count under a run's rules, if anyone in it does. */
export function describeCount({ countSteps, rules }: Analysis): string | null {
  if (countSteps.length === 0) return null;
  const { ranks, countValues } = getFacts(rules);
  const worth = (value: number): string => ranks.filter((rank) => countValues[rank] === value).join(" ");
  const step =
    countSteps.length === 1 ? countSteps.join() : `step (the number after the colon, or else ${DEFAULT_STEP})`;
  return `To count, start from 0 at each shuffle, add 1 for each ${worth(1)} that is turned up and take 1 off for each ${worth(-1)}, and play a hard total as 1 lower for every full ${step} above 0, and 1 higher for every full ${countSteps.length === 1 ? step : "step"} below.`;
}

/** What counting gains against a cell's dealer, for the counters whose grid has the same strategy with no count. */
export function describeGains({ cells, players, dealers }: Analysis, cell: number): string[] {
  const { dealer } = at(cells, cell);
  const gains = cells.flatMap(({ counting, ...own }) =>
    counting && own.dealer === dealer ? { ...counting, player: own.player } : [],
  );
  const ranked = gains.toSorted((a, b) => b.gain.value - a.gain.value);
  // The lowest stays, since counting can do harm.
  const shown = [...ranked.slice(0, MAX_GAINS - 1), ranked.at(-1)];
  const lines = gains
    .filter((one) => shown.includes(one))
    .map(({ player, base, gain }) => {
      const pair = `${at(players, player).label} over ${at(players, at(cells, base).player).label}`;
      return `${pair}: ${formatPoints(gain.value, significantDecimals(gain))} (${formatInterval(gain, "")})`;
    });
  const which = gains.length > MAX_GAINS ? ` Of ${gains.length}, the ${MAX_GAINS - 1} highest and the lowest` : "";
  const lead = `What counting gains the average seat against ${describeSide("dealer", at(dealers, dealer))}, in points, with 95% intervals${which && "."}${which}:`;
  return lines.length > 0 ? [lead, ...lines] : [];
}
