import type { default as embed, Result } from "vega-embed";
import type { Analysis } from "../analysis/analysis.ts";
import { CELL_PARTS } from "../report/page/cell-panel.ts";
import { type PlotName, plotsOf, RUN_PLOTS } from "../report/plots/run-plots.ts";
import { verdictCell } from "../report/text/findings.ts";
import { at } from "../support/at.ts";
import { pageData } from "./page-data.ts";

declare const vegaEmbed: typeof embed;

const EMBEDDING = { renderer: "svg", actions: false, defaultStyle: false } as const;

const analysis = pageData<Analysis>();
const pickers = [...document.querySelectorAll<HTMLSelectElement>(".pickers select")];
const drawn = new Map<PlotName, Result>();
let cell = verdictCell(analysis);
let drawing = Promise.resolve();

/** Draws a plot at the width that it has room for, and swaps it in when it is ready, so that the page never jumps. */
async function draw(name: PlotName): Promise<void> {
  const place = document.getElementById(name);
  if (!place) return;
  const spec = RUN_PLOTS[name].spec({ analysis, cell, width: Math.max(place.clientWidth, 260), live: true });
  const holder = document.createElement("div");
  const result = spec && (await vegaEmbed(holder, { ...spec, background: "transparent" }, EMBEDDING));
  drawn.get(name)?.finalize();
  place.replaceChildren(holder);
  if (!result) {
    holder.textContent = "This dealer's hand depends on the player's. Choose another dealer.";
    drawn.delete(name);
    return;
  }
  drawn.set(name, result);
  result.view.addEventListener("click", (_, item) => {
    if (typeof item?.datum?.cell === "number") focusOn(item.datum.cell);
  });
}

/** One drawing at a time, so that a slow one never lands on top of a later one. */
function redraw(names: readonly PlotName[]): void {
  drawing = drawing.then(async () => {
    await drawn.get("heatmap")?.view.signal("focus", cell).runAsync();
    for (const name of names) await draw(name);
    document.documentElement.dataset.cell = String(cell);
  });
}

function focusOn(chosen: number): void {
  cell = chosen;
  const { player, dealer } = at(analysis.cells, cell);
  for (const picker of pickers) picker.selectedIndex = picker.id === "pick-player" ? player : dealer;
  for (const [id, part] of Object.entries(CELL_PARTS)) {
    const element = document.getElementById(id);
    if (element) element.innerHTML = part(analysis, cell).text;
  }
  redraw(plotsOf(analysis).filter((name) => RUN_PLOTS[name].follows));
}

for (const picker of pickers) {
  picker.disabled = picker.length === 1;
  picker.addEventListener("change", () =>
    focusOn(at(pickers, 0).selectedIndex * analysis.dealers.length + at(pickers, 1).selectedIndex),
  );
}

let pageWidth = 0;
let settling: ReturnType<typeof setTimeout> | undefined;
new ResizeObserver(() => {
  if (document.body.clientWidth === pageWidth) return;
  clearTimeout(settling);
  settling = setTimeout(() => redraw(plotsOf(analysis)), pageWidth === 0 ? 0 : 150);
  pageWidth = document.body.clientWidth;
}).observe(document.body);

document.documentElement.classList.add("scripted");
