import { ruleFlags } from "../../notation/house-rules.ts";
import { aceNote, totalsName } from "../../output/chart-table.ts";
import { decimalsToTell, formatPercent, formatPoints, HEADLINE_DECIMALS } from "../../output/figures.ts";
import { capitalise } from "../../output/naming.ts";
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
import { opposite } from "../../solver/best-reply.ts";
import { betterAction } from "../../solver/decision-problem.ts";
import { printable } from "../../support/input-error.ts";
import type { ChartAdvice, HandAdvice } from "./advice-result.ts";
import { chartLines, rateLines } from "./chart-lines.ts";
import { describeGuarantee, describeOpponent, formatGap, winRates } from "./phrases.ts";

/** What a summary tells that is not in the advice. */
interface AdviceContext extends Terminal {
  /** The value of `--dealer` or `--player`, as it was typed. */
  readonly opponentArgument: string;
}

function firstCardLines({ by_first_card: firsts = [] }: ChartAdvice): string[] {
  const row = (heading: string, texts: readonly string[]): string =>
    `  ${heading.padEnd(11)}${texts.map((text) => text.padStart(5)).join("")}`;
  if (firsts.length === 0) return [];
  return [
    row(
      "First card",
      firsts.map(({ card }) => card),
    ),
    row(
      "You win, %",
      firsts.map(({ win_rate: rate }) => formatPoints(rate, rate > 0.999 ? 0 : 1)),
    ),
  ];
}

function chartSummary(advice: ChartAdvice, { colour, commandLine, pathIn, opponentArgument }: AdviceContext): string {
  const { rules, side, folder, chart_file: file, seen = [] } = advice;
  const terms = [
    `--${opposite(side)}`,
    opponentArgument,
    ...(seen.length > 0 ? ["--seen", ...seen] : []),
    ...ruleFlags(rules),
  ];
  const written = (heading: string, text: string | null): string[] =>
    text === null ? [] : withHeading(heading, [text]);
  const whose = side === "player" ? "The" : "The dealer's";
  const winner = side === "player" ? "you win" : "the player wins";
  const [first = [], ...more] = chartLines(advice.chart, side, rules, colour);
  return joinSections([
    [...boldParagraph(`${whose} best chart against ${describeOpponent(advice)}`, colour), ...first],
    ...more,
    [`  ${aceNote(rules)}`],
    [
      `The share of games that ${winner}, exactly:`,
      ...rateLines(winRates(advice)),
      ...firstCardLines(advice),
      ...paragraph(describeGuarantee(side, advice.chart_guarantee, "nothing", HEADLINE_DECIMALS)),
    ],
    folder === null
      ? ["For a pocket card to print:", `  ${printable(commandLine("advise", [...terms, "--open"]))}`]
      : [],
    [
      ...labelledText("Seen", seen.join(" ")),
      ...rulesLines(rules),
      ...written("Chart", file ?? (folder && pathIn(folder, "best-chart.csv"))),
      ...written("Card", folder && pathIn(folder, "report.html")),
    ],
  ]);
}

function describeChoice({ stand, hit, advice, side }: HandAdvice): string {
  if (stand === null) return "Hit: you must take a second card.";
  if (!betterAction({ stand, hit }, side)) return "Stand or hit: it makes no difference.";
  return `${capitalise(advice)}: it is better by ${formatGap(Math.abs(stand - hit), 1)}.`;
}

function describeBust({ bust }: HandAdvice): string {
  return bust === 0
    ? "the next card cannot bust"
    : `the next card busts ${formatPercent(bust, decimalsToTell([bust], 1))}`;
}

function handSummary(advice: HandAdvice, { colour }: AdviceContext): string {
  const { hand, seen, stand, hit, rules, side } = advice;
  const standing = stand === null ? [] : [["Stand", stand] as const];
  const held = `${hand.join(" ")} (${totalsName(advice.soft, advice.total, rules)})`;
  const lead =
    side === "player"
      ? `Your chance to win with ${held} against ${describeOpponent(advice)}:`
      : `You deal, with ${held}. The chance for ${describeOpponent(advice)}:`;
  return [
    bold(describeChoice(advice), colour),
    ...paragraph(lead),
    ...rateLines([...standing, ["Hit, and play perfectly from there", hit, `(${describeBust(advice)})`]], 1),
    ...labelledText("Seen", seen.join(" ")),
    ...rulesLines(rules),
  ].join("\n");
}

/** Writes the text for the terminal, the answer first. Paths and commands aside, it fits 80 columns. */
export function adviceSummary(advice: ChartAdvice | HandAdvice, context: AdviceContext): string {
  return "chart" in advice ? chartSummary(advice, context) : handSummary(advice, context);
}
