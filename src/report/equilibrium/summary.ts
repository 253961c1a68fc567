import type { Side } from "../../game/rules.ts";
import { chartLines, rateLines } from "../advice/chart-lines.ts";
import { aceNote } from "../advice/phrases.ts";
import {
  bold,
  joinSections,
  labelledText,
  paragraph,
  rulesLines,
  type Terminal,
  withHeading,
} from "../text/terminal.ts";
import type { EquilibriumResult } from "./documents.ts";
import { describeChart, describeProof, describeTerms, headline, sightRows } from "./sentences.ts";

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
