import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Rules } from "../../../game/rules.ts";
import { find } from "../../../output/browser/dom.ts";
import { kindOfHand, MAX_WORDS, totalsName } from "../../../output/chart-table.ts";
import type { ChartValue } from "../../../strategy/chart.ts";
import { actionOn, type ChartCell, cellKey, type Layout } from "../my-chart.ts";

/** Lower totals are folded into one row for as long as there is nothing to see in them. */
const LOWEST_SHOWN = 12;

const STEPS: Readonly<Record<string, { down: number; across: number }>> = {
  ArrowUp: { down: -1, across: 0 },
  ArrowDown: { down: 1, across: 0 },
  ArrowLeft: { down: 0, across: -1 },
  ArrowRight: { down: 0, across: 1 },
};

/** Moves the focus to the next cell that can occur, also from one table to the next. */
function moveByArrow(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  const from = (event.currentTarget as HTMLElement).closest("td");
  if (!step || !from || event.altKey || event.metaKey) return;
  event.preventDefault();
  const rows = [...document.querySelectorAll<HTMLTableRowElement>("#editor tbody tr")];
  let row = rows.findIndex((other) => other.contains(from));
  let column = from.cellIndex;
  for (;;) {
    row += step.down;
    column += step.across;
    const cells = rows[row]?.cells;
    // The folded row has one cell for all the columns.
    const cell = cells?.[step.down ? Math.min(column, cells.length - 1) : column];
    const button = cell?.querySelector("button");
    button?.focus();
    if (!cell || button) return;
  }
}

interface EditorProps {
  readonly rules: Rules;
  readonly chart: ChartValue | undefined;
  readonly layout: Layout;
  /** For the cells that cost most, by their keys: the points that changing each would gain. */
  readonly gains: ReadonlyMap<string, string>;
  onFlip(cell: ChartCell): void;
}

/** Shows the pocket card's chart with every row spelt out, and a button in each cell that can occur. */
export function ChartEditor({ rules, chart, layout, gains, onFlip }: EditorProps): JSX.Element {
  const isBrief = layout.columns.length > MAX_WORDS;
  const button = (cell: ChartCell, span: string | undefined): JSX.Element => {
    const action = actionOn(chart, cell);
    const gain = gains.get(cellKey(cell));
    const name = `${totalsName(cell.soft, cell.total, rules)}, ${span} cards: ${action}`;
    return (
      <button
        type="button"
        class={gain ? `${action} costly` : action}
        aria-label={gain ? `${name}. Changing it gains ${gain} points` : name}
        onClick={() => onFlip(cell)}
        onKeyDown={moveByArrow}
      >
        {isBrief ? action.charAt(0) : action}
        {gain && <small>+{gain}</small>}
      </button>
    );
  };
  const low = [...layout.rows.values()].flat().filter((cell) => cell && cell.total < LOWEST_SHOWN) as ChartCell[];
  const [isUnfolded, setUnfolded] = useState(false);
  const isDull = low.every((cell) => actionOn(chart, cell) === "hit" && !gains.has(cellKey(cell)));
  // Once shown they stay, so that no cell moves away from under the finger.
  useEffect(() => setUnfolded((was) => was || !isDull), [isDull]);
  const folded = isDull && !isUnfolded ? low[0] : undefined;
  const unfold = (): void => {
    // This button is about to go, and must not take the focus with it.
    find("#editor button:not(.folded)").focus({ preventScroll: true });
    setUnfolded(true);
  };
  const table = (soft: boolean): JSX.Element | false => {
    const rows = [...layout.rows.values()].filter((row) =>
      row.some((cell) => cell?.soft === soft && !(folded && cell.total < LOWEST_SHOWN)),
    );
    return (
      rows.length > 0 && (
        <table class={isBrief ? "chart brief" : "chart"}>
          <thead>
            <tr>
              <th scope="col">Cards</th>
              {layout.spans.map((span) => (
                <th scope="col" key={span}>
                  {span}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {folded && !soft && (
              <tr>
                <th scope="row">
                  {folded.total}–{LOWEST_SHOWN - 1}
                </th>
                <td colSpan={layout.columns.length}>
                  <button type="button" class="folded" onClick={unfold} onKeyDown={moveByArrow}>
                    always hit: show these
                  </button>
                </td>
              </tr>
            )}
            {rows.map((row) => {
              const total = row.find((cell) => cell)?.total;
              return (
                <tr key={total}>
                  <th scope="row">
                    <span>{kindOfHand(soft, rules)}</span> {total}
                  </th>
                  {row.map((cell, column) => (
                    <td key={layout.columns[column]}>{cell && button(cell, layout.spans[column])}</td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      )
    );
  };
  return (
    <div id="editor">
      {table(false)}
      {table(true)}
    </div>
  );
}
