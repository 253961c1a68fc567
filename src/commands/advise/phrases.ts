import type { Side } from "../../game/rules.ts";
import { decimalsToTell, EXACT_DECIMALS, formatPercent, formatPoints } from "../../output/figures.ts";
import { describeSide } from "../../output/naming.ts";
import type { Sight } from "../../solver/policy.ts";
import type { AdviceTerms } from "./advice-result.ts";

/** Says who the advice is against, such as `a dealer who stands on 16`. */
export function describeOpponent(advice: AdviceTerms): string {
  return advice.side === "player"
    ? describeSide("dealer", { kind: advice.dealer_kind, label: advice.dealer })
    : describeSide("player", { kind: advice.player_kind, label: advice.player });
}

/** The words for each sight, to follow `a dealer who`. */
export const SEES: Readonly<Record<Sight, string>> = {
  nothing: "sees nothing of the player's hand",
  count: "sees only how many cards the player holds",
  total: "sees the player's total",
};

/** Formats a bound as a percentage, rounded outwards so that it still holds. */
export function formatBound(rate: number, which: "lower" | "upper", decimals = EXACT_DECIMALS): string {
  const steps = 100 * 10 ** decimals;
  return formatPercent((which === "lower" ? Math.floor(rate * steps) : Math.ceil(rate * steps)) / steps, decimals);
}

/** Says in a sentence what a side's chart guarantees. */
export function describeGuarantee(
  side: Side,
  rate: number,
  dealerSees: Sight = "nothing",
  decimals = EXACT_DECIMALS,
): string {
  return side === "player"
    ? `This chart wins at least ${formatBound(rate, "lower", decimals)} against any dealer who ${SEES[dealerSees]}.`
    : `No player wins more than ${formatBound(rate, "upper", decimals)} against this chart.`;
}

/** Formats the gap between two rates or gains, with `least` decimals or as many more as it takes to show a digit. */
export function formatGap(gap: number, least: number, unit = "percentage points"): string {
  const shown = formatPoints(gap, decimalsToTell([gap], least));
  return `${Number(shown) > 0 ? shown : "under 0.0001"} ${unit}`;
}
