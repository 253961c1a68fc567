import type { Analysis, CellFigures } from "../../analysis/analysis.ts";
import { at } from "../../support/at.ts";
import { counted, grouped } from "../../support/numbers.ts";
import { decimalsOf, interval, percent, points } from "../text/figures.ts";
import { html, type Markup } from "./html.ts";

/** More rows than this slow the page, and are better read in the CSV file. */
const MOST_ROWS = 1000;

/** A row's fields by their headings. */
type Row = Record<string, string>;

function table<Item>(title: string, items: readonly Item[], rowOf: (item: Item) => Row): Markup | null {
  const rows = items.slice(0, MOST_ROWS).map(rowOf);
  const [first] = rows;
  if (!first) return null;
  const cut = items.length > MOST_ROWS ? `the first ${grouped(MOST_ROWS)} of ` : "";
  return html`<details${rows.length <= 12 && html` open`}><summary>${title} <small>${cut}${counted(items.length, "row")}</small></summary>
<div class="scroll" tabindex="0" role="region" aria-label="${title}"><table class="data">
<thead><tr>${Object.keys(first).map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${Object.values(row).map((field) => html`<td>${field}</td>`)}</tr>\n`)}</tbody>
</table></div></details>`;
}

/**
 * @param analysis What a run shows.
 * @returns Its cells and its seats as tables, rounded as the rest of the page is.
 */
export function dataTables(analysis: Analysis): Markup {
  const { players, dealers, cells, games, rounds } = analysis;
  const labels = (cell: CellFigures): Row => ({
    Player: at(players, cell.player).label,
    Dealer: at(dealers, cell.dealer).label,
  });
  const rate = (played: number, { wins, estimate }: Pick<CellFigures, "wins" | "estimate">): Row | null =>
    estimate && {
      Games: grouped(played),
      Wins: grouped(wins),
      "Win rate": percent(estimate),
      "95% interval": interval(estimate),
    };
  const gap = ({ gap }: CellFigures): Row | null =>
    gap && players.length > 1
      ? {
          "Points behind the best": points(gap.value, decimalsOf(gap)),
          "Its 95% interval": gap.low < gap.high ? interval(gap, "") : "",
        }
      : null;
  const seats = cells.flatMap((cell) => cell.seats.map((seat, index) => ({ cell, seat, index })));
  return html`${table("Every cell", cells, (cell) => ({
    ...labels(cell),
    ...rate(games, cell),
    ...(cell.exact !== null && { "Exact win rate": percent(cell.exact) }),
    ...gap(cell),
  }))}
${table("Every seat", seats, ({ cell, seat, index }) => ({ ...labels(cell), Seat: String(index + 1), ...rate(rounds, seat) }))}`;
}
