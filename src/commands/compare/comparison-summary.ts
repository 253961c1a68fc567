import { decimalsToTell } from "../../output/figures.ts";
import { capitalise } from "../../output/naming.ts";
import {
  alignColumns,
  boldParagraph,
  COLUMNS,
  joinSections,
  labelledText,
  paragraph,
  type Terminal,
  withHeading,
} from "../../output/terminal.ts";
import { truncate } from "../../output/wrap.ts";
import { at } from "../../support/at.ts";
import { pathArgument } from "../../support/shell.ts";
import { type ComparedRun, type Comparison, foldersToResume, THIS_STUDY } from "./comparison.ts";
import { type RunRow, type RunTable, runTable } from "./comparison-table.ts";
import {
  caveats,
  failedCheckSentence,
  omissionSentences,
  partialSentence,
  SAFEST_AND_TOUGHEST,
  sharedRules,
  spreadSentence,
} from "./comparison-text.ts";
import { effectSentences } from "./effects.ts";
import { getReadings } from "./readings.ts";
import { luckSettings, runLabel } from "./settings.ts";

/** Where the settings do not fit beside the figures, a strategy's label is cut to this many characters. */
const LONGEST_LABEL = 12;

/** Runs that differ in their luck are listed only if they fit on a screen. */
const MOST_REPEATS_LISTED = 12;

/** Sets out a run to a line. Where the settings would not fit, each run has them on a line above its figures. */
function tableLines(
  entries: readonly ComparedRun[],
  { settings, groups, hasIntervals, hasTruths }: RunTable,
): string[] {
  const ifSimulated = (text: string): string[] => (hasIntervals ? [text] : []);
  const headings = [
    ["Player's", "Toughest", "Player", ...ifSimulated("95%"), ...(hasTruths ? ["", "Holds"] : ["", "Dealer's"])],
    ["safest", "dealer", "wins", ...ifSimulated("interval"), ...(hasTruths ? ["Exact", "it"] : ["Change", "safest"])],
  ];
  const figures = (row: RunRow, fit: (label: string) => string = String): string[] => [
    fit(row.player),
    fit(row.against),
    row.wins + (at(entries, row.run).partial ? "*" : ""),
    ...ifSimulated(row.interval),
    ...(hasTruths ? [row.truth, row.holds] : [row.change, fit(row.dealersSafest)]),
  ];
  const rows = groups.flatMap((group) => group.rows);
  const wide = alignColumns([
    [...settings.map(() => ""), ...at(headings, 0)],
    [...settings.map(({ name }) => capitalise(name)), ...at(headings, 1)],
    ...rows.map((row) => [...settings.map(({ values }) => at(values, row.run)), ...figures(row)]),
  ]);
  const narrow = alignColumns(
    [...headings, ...rows.map((row) => figures(row, (label) => truncate(label, LONGEST_LABEL)))].map((row) => [
      "",
      ...row,
    ]),
  );
  const fits = wide.every((line) => line.length <= COLUMNS);
  const lines = fits ? wide : narrow;
  const rowLines = (row: RunRow): string[] => [
    ...(fits ? [] : paragraph(`${runLabel(settings, row.run)}:`, 2)),
    at(lines, headings.length + rows.indexOf(row)),
  ];
  return [
    ...lines.slice(0, headings.length),
    ...groups.flatMap((group) => [...paragraph(group.heading && `${group.heading}:`), ...group.rows.flatMap(rowLines)]),
  ];
}

function rulesText({ entries, missing }: Comparison): string {
  const changes = sharedRules(entries).flatMap(({ text, changed }) => (changed ? text : []));
  const shared =
    changes.length > 0
      ? `in every run${missing.length > 0 ? " that has started" : ""}: ${changes.join("; ")}`
      : "default, except for what is varied";
  return [shared, ...omissionSentences(entries)].join(". ");
}

/** Writes the text for the terminal, the answer first. */
export function comparisonSummary(
  comparison: Comparison,
  folder: string | undefined,
  { colour, commandLine, pathIn }: Terminal,
): string {
  const { entries } = comparison;
  const partial = partialSentence(comparison);
  const resumeLines = foldersToResume(comparison).map((name) =>
    commandLine("resume", [pathArgument(name === THIS_STUDY && folder ? folder : name)]),
  );
  const warning = partial
    ? [...boldParagraph(`PARTIAL RESULTS. ${partial}`, colour), ...withHeading("Finish", resumeLines)]
    : [];
  const decimals = decimalsToTell(getReadings(entries, {}).flatMap(({ rate }) => rate.exact ?? []));
  const answer = boldParagraph(spreadSentence(entries, {}, decimals), colour);
  if (entries.length === 0) return joinSections([warning, answer]);

  const table = runTable(entries, {}, decimals);
  const isListed = luckSettings(entries).length === 0 || entries.length <= MOST_REPEATS_LISTED;
  const seeds = new Set(entries.flatMap(({ seed }) => seed ?? []));
  const written = (heading: string, file: string): string[] =>
    folder === undefined ? [] : withHeading(heading, [pathIn(folder, file)]);
  return joinSections([
    warning,
    boldParagraph(failedCheckSentence(entries) ?? "", colour),
    answer,
    effectSentences(entries, {}, decimals).flatMap((sentence) => paragraph(sentence)),
    isListed
      ? tableLines(entries, table)
      : paragraph(`The page and compare.csv have each of the ${entries.length} runs.`),
    [isListed ? SAFEST_AND_TOUGHEST : "", isListed ? table.notes.join(" ") : "", ...caveats(entries)].flatMap((note) =>
      paragraph(note),
    ),
    [
      ...labelledText("Rules", rulesText(comparison)),
      ...(seeds.size === 1 ? labelledText("Seed", [...seeds].join()) : []),
      ...written("Data", "compare.csv"),
      ...written("Report", "report.html"),
    ],
  ]);
}
