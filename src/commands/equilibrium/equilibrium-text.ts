// What the terminal and the page both say. A value whose bounds have not met is only ever told as a range.

import type { Side } from "../../game/rules.ts";
import { aceNote } from "../../output/chart-table.ts";
import {
  decimalsToTell,
  EXACT_DECIMALS,
  formatPercent,
  formatPoints,
  HEADLINE_DECIMALS,
} from "../../output/figures.ts";
import {
  bold,
  boldParagraph,
  joinSections,
  labelledText,
  paragraph,
  rulesLines,
  type Terminal,
  withHeading,
} from "../../output/terminal.ts";
import { type Bounds, haveMet } from "../../solver/equilibrium.ts";
import { SIGHTS, type Sight } from "../../solver/policy.ts";
import type { GameProgress } from "../../solver/whole-game.ts";
import { chartLines, rateLines } from "../advise/chart-lines.ts";
import { describeGuarantee, formatBound, formatGap, SEES } from "../advise/phrases.ts";
import type { EquilibriumResult, GameValue } from "./equilibrium-result.ts";

const PROOF_DECIMALS = 8;

const formatRange = ({ lower, upper }: Bounds, decimals = EXACT_DECIMALS): string =>
  `${formatBound(lower, "lower", decimals)} to ${formatBound(upper, "upper", decimals)}`;

/** Formats a value as `43.4302%`, or as `43.4301% to 43.4305%` if it is not proven. */
export function formatValue(value: GameValue, decimals = EXACT_DECIMALS): string {
  return value.proven ? formatPercent(value.value, decimals) : formatRange(value, decimals);
}

export function headline(result: EquilibriumResult, decimals = EXACT_DECIMALS): string {
  return `With best play on both sides, the player wins ${formatValue(result, decimals)} of games.`;
}

export function describeTerms({ dealer_sees }: EquilibriumResult): string {
  return `That is for one player, against a dealer who ${SEES[dealer_sees]}.`;
}

/** Says what a side's chart guarantees, and how far that lies from the value. */
export function describeChart(result: EquilibriumResult, side: Side, decimals = EXACT_DECIMALS): string {
  const { dealer_sees: sees, value, proven } = result;
  const guarantee = side === "player" ? result.player_chart_floor : result.dealer_chart_ceiling;
  const gap = Math.abs(guarantee - value);
  const direction = side === "player" ? "less" : "more";
  const cost = haveMet({ lower: 0, upper: gap })
    ? "It is as safe as best play."
    : `That is ${formatGap(gap, decimals)} ${direction} than with best play.`;
  const better = {
    count: "The strategy in equilibrium.csv does.",
    total: "It is better to draw until standing would win.",
  };
  const unused =
    side === "dealer" && sees !== "nothing" && `The chart does not use what the dealer sees. ${better[sees]}`;
  return [describeGuarantee(side, guarantee, sees, decimals), proven && cost, unused].filter(Boolean).join(" ");
}

const SIGHT_NAMES: Readonly<Record<Sight, string>> = {
  nothing: "Nothing",
  count: "The number of cards",
  total: "The total",
};

/** Gives a row for each thing that the dealer might see: its name, the value, and what it costs the player. */
export function sightRows(
  { by_dealer_sees: values }: EquilibriumResult,
  decimals = EXACT_DECIMALS,
): [name: string, value: string, cost: string][] {
  const describeCost = (sight: Sight): string => {
    if (values[sight].stopped_early) return `not finished: try --dealer-sees ${sight}`;
    if (sight === "nothing" || !values.nothing.proven || !values[sight].proven) return "";
    const gap = values.nothing.value - values[sight].value;
    return haveMet({ lower: 0, upper: gap }) ? "the same" : `${formatGap(gap, decimals)} less`;
  };
  return SIGHTS.map((sight) => [SIGHT_NAMES[sight], formatValue(values[sight], decimals), describeCost(sight)]);
}

export function describeProof({ lower, upper, proven }: GameValue): string {
  const [least, most] = [lower, upper].map((rate) => `${formatPoints(rate, PROOF_DECIMALS)}%`);
  const replies = `The file equilibrium.csv has a strategy for each side. The player's strategy wins ${least} even against the dealer's best reply to it. Against the dealer's strategy, the player's best reply wins ${most}.`;
  const meaning = proven
    ? "So neither side can do better."
    : "The search could not bring these two figures together, so the win rate is not exact: it lies between them.";
  return `${replies} ${meaning}`;
}

/** Gives a short status for a progress bar. */
export function describeProgress({ task, bounds }: GameProgress): string {
  const doing = task === "player" || task === "dealer" ? `the ${task}'s chart` : `dealer sees ${task}`;
  return `${doing}: the player wins ${haveMet(bounds) ? formatPercent(bounds.lower) : formatRange(bounds)}`;
}

/** Writes the answer for the terminal, in 80 columns. It needs none of the rows that were not asked for. */
export function equilibriumSummary(result: EquilibriumResult, { colour }: Terminal): string {
  const chartSections = (side: Side): string[] => [
    bold(`The ${side}'s strategy chart`, colour),
    ...chartLines(result[`${side}_chart`], side, result.rules, colour).flat(),
    ...paragraph(describeChart(result, side, HEADLINE_DECIMALS), 2),
  ];
  return joinSections([
    [
      ...boldParagraph(headline(result, HEADLINE_DECIMALS), colour),
      ...paragraph(`${describeTerms(result)} ${aceNote(result.rules)}`),
    ],
    chartSections("player"),
    chartSections("dealer"),
    result.proven ? [] : labelledText("Bounds", describeProof(result)),
  ]);
}

/** Writes what follows the answer, once all is solved and written. */
export function equilibriumFooter(result: EquilibriumResult, { pathIn }: Terminal): string {
  const { rules, folder, by_dealer_sees: values } = result;
  const file = (heading: string, name: string): string[] =>
    withHeading(heading, folder === null ? [] : [pathIn(folder, name)]);
  const rows = sightRows(result, decimalsToTell(Object.values(values).map(({ value }) => value)));
  return `\n${joinSections([
    ["What the dealer sees of the player's hand, and how often the player then wins:", ...rateLines(rows)],
    [...rulesLines(rules), ...file("Data", "equilibrium.csv"), ...file("Report", "report.html")],
  ])}`;
}
