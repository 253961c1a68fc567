// A run's figures as tables, each simulated one rounded by its own error. The rate comes first, so that a phone shows it.

import { formatInterval, formatPercent, formatPoints, significantDecimals } from "../../output/figures.ts";
import { html, type Markup } from "../../output/html.ts";
import { at } from "../../support/at.ts";
import type { Estimate } from "../../support/interval.ts";
import { formatNumber, pluralise } from "../../support/numbers.ts";
import type { Analysis, CellFigures } from "../analysis/analysis.ts";
import { exactGap, exactPoints } from "../plots/scene.ts";

/** More rows than this slow the page, and are better read in the CSV file. */
const MAX_ROWS = 1000;

/** A table of no more rows than this starts open. */
const FEW_ROWS = 12;

/** A row's fields by their headings. */
type Row = Record<string, string>;

const labelClass = (heading: string): Markup | false =>
  ["Player", "Dealer", "Strategy"].includes(heading) && html` class="label"`;

function table(rows: readonly Row[], caption: string | false): Markup {
  return html`<table class="data">${caption && html`<caption>${caption}</caption>`}
<thead><tr>${Object.keys(at(rows, 0)).map((heading) => html`<th scope="col"${labelClass(heading)}>${heading}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${Object.entries(row).map(([heading, field]) => html`<td${labelClass(heading)}>${field}</td>`)}</tr>\n`)}</tbody></table>`;
}

function labels({ players, dealers }: Analysis, cell: CellFigures): Row {
  return { Player: at(players, cell.player).label, Dealer: at(dealers, cell.dealer).label };
}

function simulated(estimate: Estimate | null): Row | null {
  return (
    estimate && {
      "Simulated win rate": formatPercent(estimate),
      "95% interval": formatInterval(estimate),
    }
  );
}

function counts(games: number, wins: number): Row | false {
  return games > 0 && { Games: formatNumber(games), Wins: formatNumber(wins) };
}

function gapCells(analysis: Analysis, cell: CellFigures): Row {
  const { gap } = cell;
  const exact = exactGap(analysis, cell);
  return {
    ...(exact !== null && { "Exact gap": exactPoints(exact) }),
    ...(gap && {
      "Simulated gap": formatPoints(gap.value, significantDecimals(gap)),
      "Its 95% interval": gap.low < gap.high ? formatInterval(gap, "") : "",
    }),
  };
}

/** Lists every cell, or the chosen cell's row and column if they are too many. */
export function cellTable(analysis: Analysis, chosen: number): Markup {
  const { cells, players } = analysis;
  const focus = at(cells, chosen);
  const isCut = cells.length > MAX_ROWS;
  const rows = cells
    .filter(({ player, dealer }) => !isCut || player === focus.player || dealer === focus.dealer)
    .map((cell) => ({
      ...labels(analysis, cell),
      ...(cell.exact !== null && { "Exact win rate": formatPercent(cell.exact) }),
      ...simulated(cell.estimate),
      ...(players.length > 1 && gapCells(analysis, cell)),
      ...counts(cell.games, cell.wins),
    }));
  const remarks = [
    isCut && "These are the chosen cell's row and column. The CSV file has every cell.",
    players.length > 1 && "A gap is how many percentage points a strategy is behind the best reply to the same dealer.",
  ];
  return table(rows, remarks.filter(Boolean).join(" "));
}

/** Lists every seat of every cell, or of the chosen cell if they are too many. */
export function seatTable(analysis: Analysis, chosen: number): Markup {
  const { cells, seats } = analysis;
  const isCut = cells.length * seats > MAX_ROWS;
  const rows = (isCut ? [at(cells, chosen)] : cells).flatMap((cell) =>
    cell.seats.map((seat, index) => ({
      ...labels(analysis, cell),
      Seat: String(index + 1),
      ...(seat.strategy !== null && { Strategy: seat.strategy }),
      ...simulated(seat.estimate),
      ...(seat.lone !== null && { "Exact, alone": formatPercent(seat.lone) }),
      ...counts(cell.rounds, seat.wins),
      ...(seat.reshuffles !== null && { Reshuffles: formatNumber(seat.reshuffles) }),
    })),
  );
  return table(rows, isCut && "These are the chosen cell's seats. The file seats.csv has those of every cell.");
}

/** Makes both tables, each folded under its title. */
export function dataTables(analysis: Analysis, cell: number): Markup {
  const { cells, seats } = analysis;
  const folded = (id: string, title: string, rows: number, content: Markup): Markup =>
    html`<details${rows <= FEW_ROWS && html` open`}><summary>${title} ${rows <= MAX_ROWS && html`<small>${pluralise(rows, "row")}</small>`}</summary>
<div class="scroll" id="${id}" tabindex="0" role="region" aria-label="${title}">${content}</div></details>\n`;
  return html`${folded("cell-table", "The cells", cells.length, cellTable(analysis, cell))}
${seats > 1 && folded("seat-table", "The seats", cells.length * seats, seatTable(analysis, cell))}`;
}
