// What the terminal and the page both say. A value whose bounds have not met is only ever told as a range.

import type { Side } from "../../game/rules.ts";
import { EXACT_DECIMALS, formatPercent, formatPoints } from "../../output/figures.ts";
import {
  bold,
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
import { aceNote, describeGuarantee, formatBound, SEES } from "../advise/phrases.ts";
import type { EquilibriumResult, GameValue } from "./equilibrium-result.ts";

const PROOF_DECIMALS = 8;

const range = ({ lower, upper }: Bounds): string => `${formatBound(lower, "lower")} to ${formatBound(upper, "upper")}`;

/** Such as `43.4302%`, or `43.4301% to 43.4305%`. */
export function formatValue(value: GameValue): string {
  return value.proven ? formatPercent(value.value) : range(value);
}

export function headline(result: EquilibriumResult): string {
  return `With best play on both sides, the player wins ${formatValue(result)} of games.`;
}

export function describeTerms({ dealer_sees }: EquilibriumResult): string {
  return `That is for one player, against a dealer who ${SEES[dealer_sees]}.`;
}

function formatGap(gap: number): string {
  const shown = formatPoints(gap, EXACT_DECIMALS);
  return `${Number(shown) > 0 ? shown : "under 0.0001"} percentage points`;
}

/** What a side's chart is sure of, and how far that lies from the value. */
export function describeChart(result: EquilibriumResult, side: Side): string {
  const { dealer_sees: sees, value, proven } = result;
  const guarantee = side === "player" ? result.player_chart_floor : result.dealer_chart_ceiling;
  const gap = Math.abs(guarantee - value);
  const cost = haveMet({ lower: 0, upper: gap }) ? "It gives away nothing." : `It gives away ${formatGap(gap)}.`;
  const better = {
    count: "the strategy in equilibrium.csv does.",
    total: "it is better to draw until standing would win.",
  };
  const unused =
    side === "dealer" && sees !== "nothing" && `A chart does not use what the dealer sees: ${better[sees]}`;
  return [describeGuarantee(side, guarantee, sees), proven && cost, unused].filter(Boolean).join(" ");
}

const SIGHT_NAMES: Readonly<Record<Sight, string>> = {
  nothing: "Nothing",
  count: "The number of cards",
  total: "The total",
};

/** For each thing that the dealer might see: its name, the value, and what it costs the player. */
export function sightRows({
  by_dealer_sees: values,
}: EquilibriumResult): [name: string, value: string, cost: string][] {
  const costOf = (sight: Sight): string => {
    if (sight === "nothing" || !values.nothing.proven || !values[sight].proven) return "";
    const gap = values.nothing.value - values[sight].value;
    return haveMet({ lower: 0, upper: gap }) ? "no less" : `${formatGap(gap)} less`;
  };
  return SIGHTS.map((sight) => [SIGHT_NAMES[sight], formatValue(values[sight]), costOf(sight)]);
}

export function describeProof({ lower, upper, proven }: GameValue): string {
  const [least, most] = [lower, upper].map((rate) => `${formatPoints(rate, PROOF_DECIMALS)}%`);
  const replies = `The player's strategy in equilibrium.csv wins ${least} against the dealer's best reply to it, and the player's best reply to the dealer's strategy wins ${most}.`;
  const meaning = proven
    ? "So neither side can do better."
    : "The search could not close the gap, so the value is not exact: it lies between them.";
  return `${replies} ${meaning}`;
}

/** A short status for a progress bar. */
export function describeProgress({ task, bounds }: GameProgress): string {
  const doing = task === "player" || task === "dealer" ? `the ${task}'s chart` : `dealer sees ${task}`;
  return `${doing}: value ${haveMet(bounds) ? formatPercent(bounds.lower) : range(bounds)}`;
}

/** The text for the terminal, the answer first. Paths aside, it fits 80 columns. */
export function equilibriumSummary(result: EquilibriumResult, { colour, pathIn }: Terminal): string {
  const { rules, folder } = result;
  const chartOf = (side: Side): string[][] => [
    [bold(`The ${side}'s chart`, colour)],
    ...chartLines(result[`${side}_chart`], side, rules, colour),
    paragraph(describeChart(result, side), 2),
  ];
  const files = (heading: string, ...names: string[]): string[] =>
    withHeading(heading, folder === null ? [] : names.map((name) => pathIn(folder, name)));
  return joinSections([
    [...paragraph(headline(result)).map((line) => bold(line, colour)), ...paragraph(describeTerms(result))],
    ...chartOf("player"),
    ...chartOf("dealer"),
    [aceNote(rules)],
    ["What the dealer sees of a hand that stood, and what the player then wins:", ...rateLines(sightRows(result))],
    [
      ...labelledText(result.proven ? "Proof" : "Bounds", describeProof(result)),
      ...rulesLines(rules),
      ...files("Files", "player-chart.csv", "dealer-chart.csv", "equilibrium.csv"),
      ...files("Page", "report.html"),
    ],
  ]);
}
