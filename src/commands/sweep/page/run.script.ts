import { pageData } from "../../../output/browser/dom.ts";
import type { Analysis } from "../analysis/analysis.ts";
import { verdictCell } from "../text/verdict.ts";
import { addressLabels, Explorer, findCell } from "./explorer.ts";

const analysis = pageData<Analysis>();
const root = document.documentElement;
const addressOf = (cell: number): string => `#${new URLSearchParams({ ...addressLabels(analysis, cell) })}`;

function cellInAddress(): number {
  const labels = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return findCell(analysis, labels) ?? verdictCell(analysis);
}

function show(cell: number): void {
  document.getElementById("cell-link")?.setAttribute("href", addressOf(cell));
  explorer.show({ analysis, cell });
}

root.classList.add("scripted");
const explorer = new Explorer(root, { analysis, cell: cellInAddress() }, (cell) => {
  show(cell);
  history.replaceState(null, "", addressOf(cell));
});
show(cellInAddress());
addEventListener("hashchange", () => show(cellInAddress()));
// A link to a cell opens on it, and not on the verdict above.
if (location.hash) document.querySelector(".plots")?.scrollIntoView();
