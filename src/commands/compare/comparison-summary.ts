import { describeOmissions, findRuleSet } from "../../notation/house-rules.ts";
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
import { type ComparedRun, type Comparison, getReadings } from "./comparison.ts";
import { caveats, partialSentence, rateTexts, safestText, sharedRules, spreadSentence } from "./comparison-text.ts";
import { runLabel, varyingSettings } from "./settings.ts";

const HEADINGS = ["Player", "Dealer", "Player wins", "95% interval"];

/** A run to a line. Where the settings would not fit, each run's are told on a line above its figures. */
function table(entries: readonly ComparedRun[], decimals: number): string[] {
  const settings = varyingSettings(entries);
  const answers = entries.map(({ player, dealer, cells, partial }) => {
    const [rate, certainty] = rateTexts(cells[player?.cell ?? -1], decimals);
    return [safestText(player), safestText(dealer), rate + (partial ? "*" : ""), certainty];
  });
  const whole = alignColumns([
    [...settings.map(({ name }) => capitalise(name)), ...HEADINGS],
    ...answers.map((answer, run) => [...settings.map(({ values }) => at(values, run)), ...answer]),
  ]);
  if (whole.every((line) => line.length <= COLUMNS)) return whole;
  const [headings = "", ...lines] = alignColumns(
    [HEADINGS, ...answers].map((row) => ["", ...row.map((text) => truncate(text, 20))]),
  );
  return [headings, ...lines.flatMap((line, run) => [...paragraph(`${runLabel(settings, run)}:`, 2), line])];
}

/** The text for the terminal, the answer first. */
export function comparisonSummary(
  comparison: Comparison,
  folder: string | undefined,
  { colour, pathIn }: Terminal,
): string {
  const { entries } = comparison;
  const partial = partialSentence(comparison);
  const stressed = (text: string): string[] => boldParagraph(text, colour);
  const decimals = decimalsToTell(getReadings(entries, null).flatMap(({ rate }) => rate.exact ?? []));
  const shared = sharedRules(entries).flatMap(({ text, changed }) => (changed ? text : []));
  const omissions = [...new Set(entries.map(({ rules }) => findRuleSet(rules)))].flatMap((name) =>
    describeOmissions(name) ? `; ${name}'s ${describeOmissions(name)}` : [],
  );
  const seeds = new Set(entries.flatMap(({ seed }) => seed ?? []));
  const written = (heading: string, file: string): string[] =>
    folder === undefined || entries.length === 0 ? [] : withHeading(heading, [pathIn(folder, file)]);
  return joinSections([
    partial ? stressed(`PARTIAL RESULTS. ${partial}`) : [],
    stressed(spreadSentence(entries, null, decimals)),
    entries.length > 0
      ? ["Each side's safest strategy, and the player's worst case with it:", ...table(entries, decimals)]
      : [],
    caveats(entries).flatMap((caveat) => paragraph(caveat)),
    [
      ...labelledText(
        "Rules",
        `${shared.length > 0 ? `in all: ${shared.join("; ")}` : "default, but for what is varied"}${omissions.join("")}`,
      ),
      ...(seeds.size === 1 ? labelledText("Seed", [...seeds].join()) : []),
      ...written("Data", "compare.csv"),
      ...written("Report", "report.html"),
    ],
  ]);
}
