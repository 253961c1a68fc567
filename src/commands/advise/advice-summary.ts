import { ruleFlags } from "../../notation/house-rules.ts";
import { EXACT_DECIMALS, formatPoints } from "../../output/figures.ts";
import { capitalise } from "../../output/naming.ts";
import {
  bold,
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
import { aceNote, describeGuarantee, describeOpponent, totalsName, winRates } from "./phrases.ts";

/** What a summary tells that is not in the advice. */
interface AdviceContext extends Terminal {
  /** The value of `--dealer` or `--player`, as it was typed. */
  readonly opponentArgument: string;
}

function chartSummary(advice: ChartAdvice, { colour, commandLine, pathIn, opponentArgument }: AdviceContext): string {
  const { rules, side, folder, chart_file: file } = advice;
  const terms = [`--${opposite(side)}`, opponentArgument, ...ruleFlags(rules)];
  const written = (heading: string, text: string | null): string[] =>
    text === null ? [] : withHeading(heading, [text]);
  const [whose, winner] = side === "player" ? ["The", "you win"] : ["The dealer's", "the player wins"];
  return joinSections([
    paragraph(`${whose} best chart against ${describeOpponent(advice)}`).map((line) => bold(line, colour)),
    ...chartLines(advice.chart, side, rules, colour),
    [`  ${aceNote(rules)}`],
    [`The share of games that ${winner}, exactly:`, ...rateLines(winRates(advice))],
    paragraph(describeGuarantee(side, advice.chart_guarantee)),
    [
      ...rulesLines(rules),
      ...written("Chart", file ?? (folder && pathIn(folder, "best-chart.csv"))),
      ...written("Card", folder && pathIn(folder, "report.html")),
    ],
    folder === null
      ? ["For a pocket card to print:", `  ${printable(commandLine("advise", [...terms, "--open"]))}`]
      : [],
  ]);
}

function describeChoice({ stand, hit, advice, side }: HandAdvice): string {
  if (stand === null) return "Hit: you must take a second card.";
  if (!betterAction({ stand, hit }, side)) return "Stand or hit: it makes no difference.";
  const gap = formatPoints(Math.abs(stand - hit), EXACT_DECIMALS);
  return `${capitalise(advice)}: it is better by ${Number(gap) > 0 ? gap : "under 0.0001"} percentage points.`;
}

function handSummary(advice: HandAdvice, { colour }: AdviceContext): string {
  const { hand, seen, stand, hit, rules, side } = advice;
  const standing = stand === null ? [] : [["Stand", stand] as const];
  const held = `${hand.join(" ")} (${totalsName(advice.soft, advice.total, rules)})`;
  const lead =
    side === "player"
      ? `Your chance to win with ${held} against ${describeOpponent(advice)}:`
      : `You deal, and hold ${held} after ${describeOpponent(advice)} has stood. The player's chance to win:`;
  return joinSections([
    [bold(describeChoice(advice), colour)],
    [...paragraph(lead), ...rateLines([...standing, ["Hit, and play perfectly from there", hit]])],
    [...labelledText("Seen", seen.join(" ")), ...rulesLines(rules)],
  ]);
}

/** The text for the terminal, the answer first. Paths and commands aside, it fits 80 columns. */
export function adviceSummary(advice: ChartAdvice | HandAdvice, context: AdviceContext): string {
  return "chart" in advice ? chartSummary(advice, context) : handSummary(advice, context);
}
