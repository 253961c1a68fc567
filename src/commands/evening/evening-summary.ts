import { describePays } from "../../output/pays.ts";
import {
  alignColumns,
  boldParagraph,
  COLUMNS,
  joinSections,
  labelledText,
  paragraph,
  rulesLines,
  type Terminal,
  withHeading,
} from "../../output/terminal.ts";
import { truncate } from "../../output/wrap.ts";
import { at } from "../../support/at.ts";
import { pluralise } from "../../support/numbers.ts";
import type { EveningResult } from "./evening-result.ts";
import {
  BRING_MEANS,
  describeAnswers,
  describeLength,
  describeStakes,
  FAILED_CHECK,
  formatCoins,
  formatShare,
  formatSize,
  listCaveats,
  listParties,
  meanDecimals,
} from "./evening-text.ts";

const LONGEST_NAME = 26;

function partyTable(result: EveningResult): string[] {
  const rows = listParties(result).map((party) => [
    truncate(party.name, LONGEST_NAME),
    truncate(party.strategy, LONGEST_NAME - 6),
    formatCoins(party.mean, meanDecimals(party)),
    ...(party.exact === null ? [] : [formatCoins(party.exact, meanDecimals(party) ?? 2)]),
    formatShare(party.ahead, result.evenings),
    `${formatCoins(party.low)} to ${formatCoins(party.high)}`,
    formatSize(party.bring),
  ]);
  const headings = ["Plays", "Average", ...(result.exact_means ? ["(exact)"] : []), "Ahead", "9 in 10 end on", "Bring"];
  const table = [["Simulated", ...headings], ...rows];
  const whole = alignColumns(table);
  if (at(whole, 0).length <= COLUMNS) return whole;
  // The last three columns go below the others.
  return [
    ...alignColumns(table.map((row) => row.slice(0, -3))),
    ...alignColumns(table.map((row) => [at(row, 0), ...row.slice(-3)])),
  ];
}

/** Writes the text for the terminal, the answer first. */
export function eveningSummary(result: EveningResult, folder: string | null, { colour, pathIn }: Terminal): string {
  const { self_check: check, rules, seed } = result;
  const answers = describeAnswers(result).map(
    ({ subject, result: outcome, bring }) =>
      `Over ${pluralise(result.rounds, "round")} ${subject.toLowerCase()} ${outcome}, and should bring ${bring}.`,
  );
  return joinSections([
    check?.passed === false ? boldParagraph(FAILED_CHECK, colour) : [],
    answers.flatMap((answer) => boldParagraph(answer, colour)),
    [...partyTable(result), ...paragraph([BRING_MEANS, ...listCaveats(result)].join(" "), 2)],
    [
      ...describeStakes(result).flatMap((text, index) => labelledText(index === 0 ? "Stakes" : "", text)),
      ...rulesLines(rules, describePays(result) || "even money"),
      ...labelledText("Played", `${describeLength(result)}${check?.passed ? "; self-check passed" : ""}`),
      ...labelledText("Seed", String(seed)),
      ...withHeading("Data", folder === null ? [] : [pathIn(folder, "evening.csv")]),
      ...withHeading("Report", folder === null ? [] : [pathIn(folder, "report.html")]),
    ],
  ]);
}
