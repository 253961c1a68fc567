import type { Side } from "../../game/rules.ts";
import { chartLines, rateLines } from "../advice/chart-lines.ts";
import { aceNote } from "../advice/phrases.ts";
import { bold, fact, headed, joined, paragraph, rulesFact, type Terminal } from "../text/terminal.ts";
import type { EquilibriumResult } from "./documents.ts";
import { chartInWords, headline, proofInWords, sightRows, termsInWords } from "./sentences.ts";

/** The text for the terminal, the answer first. Paths aside, it fits 80 columns. */
export function equilibriumSummary(result: EquilibriumResult, { colour, pathIn }: Terminal): string {
  const { rules, folder } = result;
  const chartOf = (side: Side): string[][] => [
    [bold(`The ${side}'s chart`, colour)],
    ...chartLines(result[`${side}_chart`], side, rules, colour),
    paragraph(chartInWords(result, side), 2),
  ];
  const files = (heading: string, ...names: string[]): string[] =>
    headed(heading, folder === null ? [] : names.map((name) => pathIn(folder, name)));
  return joined([
    [...paragraph(headline(result)).map((line) => bold(line, colour)), ...paragraph(termsInWords(result))],
    ...chartOf("player"),
    ...chartOf("dealer"),
    [aceNote(rules)],
    ["What the dealer sees of a hand that stood, and what the player then wins:", ...rateLines(sightRows(result))],
    [
      ...fact(result.proven ? "Proof" : "Bounds", proofInWords(result)),
      ...rulesFact(rules),
      ...files("Files", "player-chart.csv", "dealer-chart.csv", "equilibrium.csv"),
      ...files("Page", "report.html"),
    ],
  ]);
}
