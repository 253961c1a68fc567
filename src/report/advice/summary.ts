import type { Action } from "../../game/game.ts";
import { ruleFlags } from "../../notation/house-rules.ts";
import { betterOf } from "../../solver/perfect-play.ts";
import { handName } from "../../strategy/strategy.ts";
import { at } from "../../support/at.ts";
import { printable } from "../../support/input-error.ts";
import { EXACT_DECIMALS, percent, points } from "../text/figures.ts";
import { capitalised } from "../text/naming.ts";
import { bold, COLUMNS, fact, headed, joined, paragraph, rulesFact, type Terminal } from "../text/terminal.ts";
import type { ChartAdvice, HandAdvice } from "./documents.ts";
import { dealerOf, softNote, winRates } from "./phrases.ts";
import { shortChart } from "./short-chart.ts";

/** What a summary tells that is not in the advice. */
interface AdviceContext extends Terminal {
  /** The value of `--dealer`, as it was typed. */
  readonly dealerArgument: string;
}

function rateTable(rows: readonly (readonly [string, number])[]): string[] {
  const width = Math.max(...rows.map(([way]) => way.length));
  return rows.map(([way, rate]) => `  ${way.padEnd(width)} ${percent(rate).padStart(9)}`);
}

/** A chart with more columns than fit goes on in a second table. */
function chartTables({ chart, rules }: ChartAdvice, colour: boolean): string[][] {
  const { columns, bands } = shortChart(chart, "player", rules);
  const names = ["Cards held", ...bands.map(({ soft, totals }) => `${soft ? "soft" : "hard"} ${totals}`)];
  const word = (action: Action): string => (action === "stand" ? "STAND" : action);
  const cells = [columns, ...bands.map((band) => band.actions.map(word))];
  const nameWidth = 4 + Math.max(...names.map((name) => name.length));
  const width = "STAND  ".length;
  const across = Math.floor((COLUMNS - nameWidth) / width);
  return Array.from({ length: Math.ceil(columns.length / across) }, (_, table) =>
    cells.map((row, index) => {
      const shown = row.slice(table * across, (table + 1) * across).map((cell) => cell.padEnd(width));
      const line = `  ${at(names, index)}`.padEnd(nameWidth) + shown.join("");
      return line.trimEnd().replaceAll("STAND", bold("STAND", colour));
    }),
  );
}

function chartSummary(advice: ChartAdvice, { colour, commandLine, pathIn, dealerArgument }: AdviceContext): string {
  const { rules, folder, chart_file: file } = advice;
  const terms = ["--dealer", dealerArgument, ...ruleFlags(rules)];
  const written = (heading: string, text: string | null): string[] => (text === null ? [] : headed(heading, [text]));
  return joined([
    paragraph(`The best chart against ${dealerOf(advice)}`).map((line) => bold(line, colour)),
    ...chartTables(advice, colour),
    [`  ${softNote(rules)}`],
    ["The share of games that you win, exactly:", ...rateTable(winRates(advice))],
    [
      ...rulesFact(rules),
      ...written("Chart", file ?? (folder && pathIn(folder, "best-chart.csv"))),
      ...written("Card", folder && pathIn(folder, "report.html")),
    ],
    folder === null
      ? ["For a pocket card to print:", `  ${printable(commandLine("advise", [...terms, "--open"]))}`]
      : [],
  ]);
}

function verdictOn({ stand, hit, advice }: HandAdvice): string {
  if (stand === null) return "Hit: you must take a second card.";
  if (!betterOf({ stand, hit })) return "Stand or hit: it makes no difference.";
  const gap = points(Math.abs(stand - hit), EXACT_DECIMALS);
  return `${capitalised(advice)}: it is better by ${Number(gap) > 0 ? gap : "under 0.0001"} percentage points.`;
}

function handSummary(advice: HandAdvice, { colour }: AdviceContext): string {
  const { hand, seen, stand, hit, rules } = advice;
  const standing = stand === null ? [] : [["Stand", stand] as const];
  return joined([
    [bold(verdictOn(advice), colour)],
    [
      ...paragraph(`Your chance to win with ${hand.join(" ")} (${handName(advice)}) against ${dealerOf(advice)}:`),
      ...rateTable([...standing, ["Hit, and play perfectly from there", hit]]),
    ],
    [...fact("Seen", seen.join(" ")), ...rulesFact(rules)],
  ]);
}

/**
 * @param advice The best chart, or the odds of a hand.
 * @param context How to print.
 * @returns The text for the terminal, the answer first. Paths and commands aside, it fits 80 columns.
 */
export function adviceSummary(advice: ChartAdvice | HandAdvice, context: AdviceContext): string {
  return "chart" in advice ? chartSummary(advice, context) : handSummary(advice, context);
}
