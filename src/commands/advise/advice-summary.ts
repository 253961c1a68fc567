import { opposite } from "../../game/rules.ts";
import { ruleFlags } from "../../notation/house-rules.ts";
import { aceNote, totalsName } from "../../output/chart-table.ts";
import { decimalsToTell, formatPercent, formatPoints, HEADLINE_DECIMALS } from "../../output/figures.ts";
import { capitalise } from "../../output/naming.ts";
import { describePays, paysArguments } from "../../output/pays.ts";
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
import { betterAction } from "../../solver/decision-problem.ts";
import { toWorth } from "../../solver/payouts.ts";
import { printable } from "../../support/input-error.ts";
import { pathArgument } from "../../support/shell.ts";
import type { ChartAdvice, HandAdvice } from "./advice-result.ts";
import { chartLines, rateLines } from "./chart-lines.ts";
import {
  describeMoney,
  describeOwnGuarantee,
  firstCards,
  formatGain,
  type Measure,
  ownFigure,
  waysToPlay,
} from "./own-figures.ts";
import { describeOpponent, formatGap } from "./phrases.ts";

/** What a summary tells that is not in the advice. */
interface AdviceContext extends Terminal {
  /** The value of `--dealer` or `--player`, as it was typed. */
  readonly opponentArgument: string;
  /** The value of `--pays`, as it was typed. With one, gains take the place of win rates. */
  readonly paysArgument?: string;
}

const measureOf = ({ paysArgument }: AdviceContext): Measure => (paysArgument === undefined ? "wins" : "money");

/** Lines up some win rates or gains, each after its name and before any remark. */
function figureLines(
  rows: readonly (readonly [name: string, figure: number, remark?: string])[],
  measure: Measure,
  leastDecimals: number,
): string[] {
  if (measure === "wins") return rateLines(rows, leastDecimals);
  const gains = rows.map(([, gain]) => gain);
  const decimals = decimalsToTell(gains, leastDecimals);
  return rateLines(
    rows.map(([name, gain, remark]) => [name, formatGain(gain, decimals), remark]),
    decimals,
  );
}

function firstCardLines(advice: ChartAdvice, measure: Measure): string[] {
  const firsts = firstCards(advice, measure);
  const row = (heading: string, texts: readonly string[]): string =>
    `  ${heading.padEnd(11)}${texts.map((text) => text.padStart(5)).join("")}`;
  const cards = firsts.map(({ card }) => card);
  // A column has room for four signs.
  const figures = firsts.map(({ figure }) => {
    if (measure === "money") return formatGain(figure, 0);
    return formatPoints(figure, figure > 0.999 ? 0 : 1);
  });
  return [
    row(advice.side === "player" ? "First card" : "Their card", cards),
    row(measure === "money" ? "You gain" : "You win, %", figures),
  ];
}

/** States the cards that are out of the pile, the rules and the payouts. */
function termsLines(advice: ChartAdvice | HandAdvice, measure: Measure): string[] {
  const pays = measure === "money" ? describePays(advice) || "even money" : "";
  return [...labelledText("Seen", advice.seen?.join(" ") ?? ""), ...rulesLines(advice.rules, pays)];
}

/** Gives the file that the chart was saved in, if any. */
function chartPath({ chart_file: file, folder }: ChartAdvice, { pathIn }: AdviceContext): string | null {
  return file ?? (folder && pathIn(folder, "best-chart.csv"));
}

/** Asks for an evening at this table, where the advised side plays by its saved chart, or else by its best threshold. */
function eveningArguments(advice: ChartAdvice, context: AdviceContext): string[] {
  const { side, threshold, rules } = advice;
  const sides = { [side]: chartPath(advice, context) ?? String(threshold), [opposite(side)]: context.opponentArgument };
  return [
    ...["player", "dealer"].flatMap((who) => [`--${who}`, pathArgument(sides[who] ?? "")]),
    ...["--stakes", "1-5"],
    ...paysArguments(advice),
    ...ruleFlags(rules),
  ];
}

function chartSummary(advice: ChartAdvice, context: AdviceContext): string {
  const { colour, commandLine, pathIn, opponentArgument, paysArgument } = context;
  const { rules, side, folder, seen = [] } = advice;
  const measure = measureOf(context);
  const terms = [
    `--${opposite(side)}`,
    opponentArgument,
    ...(seen.length > 0 ? ["--seen", ...seen] : []),
    ...(paysArgument === undefined ? [] : ["--pays", paysArgument]),
    ...ruleFlags(rules),
  ];
  const written = (heading: string, text: string | null): string[] =>
    text === null ? [] : withHeading(heading, [text]);
  const suggest = (purpose: string, command: string, args: readonly string[]): string[] => [
    purpose,
    `  ${printable(commandLine(command, args))}`,
  ];
  const whose = side === "player" ? "The" : "The dealer's";
  const role = side === "player" ? "" : " as dealer";
  const [first = [], ...more] = chartLines(advice.chart, side, rules, colour);
  return joinSections([
    [...boldParagraph(`${whose} best chart against ${describeOpponent(advice)}`, colour), ...first],
    ...more,
    [`  ${aceNote(rules)}`],
    [
      measure === "money"
        ? `Your average gain${role} for every 100 staked, exactly, at flat stakes:`
        : `The share of games that you win${role}, exactly:`,
      ...figureLines(waysToPlay(advice, measure), measure, HEADLINE_DECIMALS),
      ...firstCardLines(advice, measure),
      ...paragraph(describeMoney(advice, measure)),
      ...(measure === "wins" ? paragraph(describeOwnGuarantee(advice, HEADLINE_DECIMALS)) : []),
    ],
    [
      ...(folder === null ? suggest("For a pocket card to print:", "advise", [...terms, "--open"]) : []),
      ...(seen.length === 0
        ? suggest(
            `For what an evening costs at stakes of 1 to 5, with ${chartPath(advice, context) ? "this chart" : "the best threshold"}:`,
            "evening",
            eveningArguments(advice, context),
          )
        : []),
    ],
    [
      ...termsLines(advice, measure),
      ...written("Chart", chartPath(advice, context)),
      ...written("Card", folder && pathIn(folder, "report.html")),
    ],
  ]);
}

function describeChoice(advice: HandAdvice, measure: Measure): string {
  const { stand, hit } = measure === "money" ? advice.gains : advice;
  if (stand === null) return "Hit: you must take a second card.";
  const worths = measure === "money" ? { stand: toWorth(stand), hit: toWorth(hit) } : { stand, hit };
  if (!betterAction(worths, advice.side)) return "Stand or hit: it makes no difference.";
  const unit = measure === "money" ? "for every 100 staked" : undefined;
  return `${capitalise(advice.advice)}: it is better by ${formatGap(Math.abs(stand - hit), 1, unit)}.`;
}

function describeBust({ bust }: HandAdvice): string {
  return bust === 0
    ? "the next card cannot bust"
    : `the next card busts ${formatPercent(bust, decimalsToTell([bust], 1))}`;
}

function handSummary(advice: HandAdvice, context: AdviceContext): string {
  const { hand, rules, side } = advice;
  const measure = measureOf(context);
  const { stand, hit } = measure === "money" ? advice.gains : advice;
  const standing = stand === null ? [] : [["Stand", ownFigure(stand, side, measure)] as const];
  const hitting = [
    "Hit, and play perfectly from there",
    ownFigure(hit, side, measure),
    `(${describeBust(advice)})`,
  ] as const;
  const figure = measure === "money" ? "gain per 100" : "chance to win";
  const held = `${hand.join(" ")} (${totalsName(advice.soft, advice.total, rules)})`;
  return [
    bold(describeChoice(advice, measure), context.colour),
    ...paragraph(`Your ${figure} with ${held} against ${describeOpponent(advice)}:`),
    ...figureLines([...standing, hitting], measure, 1),
    ...termsLines(advice, measure),
  ].join("\n");
}

/** Writes the text for the terminal, the answer first. Paths and commands aside, it fits 80 columns. */
export function adviceSummary(advice: ChartAdvice | HandAdvice, context: AdviceContext): string {
  return "chart" in advice ? chartSummary(advice, context) : handSummary(advice, context);
}
