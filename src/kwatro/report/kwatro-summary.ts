import { alignColumns, type Terminal } from "../../output/terminal.ts";
import { printable } from "../../support/input-error.ts";
import { formatNumber } from "../../support/numbers.ts";
import { DECK } from "../kaart.ts";
import type { Survey } from "../survey.ts";
import { countsTable, firstLikely, oddsSheet, oddsTable } from "./tables.ts";

/** Writes the summary that the terminal shows. */
export function kwatroSummary(
  { kwatros, counts, odds, seed, shuffles }: Survey,
  folder: string | undefined,
  { pathIn }: Terminal,
): string {
  const pathOf = (name: string): string => printable(pathIn(folder ?? "", name));
  return [
    `The ${DECK.length} cards of Kwatro hold ${kwatros.length} kwatros, which are lines of four cards.`,
    "",
    ...alignColumns(countsTable(counts)),
    '  "Ordered" counts every order of the same cards. The next three columns split',
    "  the lines by how many of shape, colour and number differ.",
    "",
    `A random hand of ${firstLikely(odds).cards} cards or more holds a kwatro more than half of the time.`,
    "",
    ...alignColumns(oddsTable(odds.filter(({ cards }) => cards % 4 === 0))),
    "",
    `Seed   ${seed} (${formatNumber(shuffles)} shuffles)`,
    ...(folder
      ? [`Page   ${pathOf("report.html")}`, `Lines  ${pathOf("lines.csv")}`, `Odds   ${pathOf("odds.csv")}`]
      : []),
  ].join("\n");
}

/** Builds the document that `--json` prints. */
export function kwatroDocument({ counts, odds, seed, shuffles }: Survey, folder?: string): object {
  return {
    seed,
    shuffles,
    counts: counts.map(({ throughOneCard, ...count }) => ({ ...count, through_one_card: throughOneCard })),
    odds: oddsSheet(odds).rows,
    folder: folder ?? null,
  };
}
