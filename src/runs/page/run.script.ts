import { fillInFolder } from "../../output/browser/commands.ts";
import { pageData, setAddress } from "../../output/browser/dom.ts";
import type { Analysis } from "../analysis/analysis.ts";
import { verdictCell } from "../text/verdict.ts";
import { addressLabels, Explorer, findCell } from "./explorer.ts";

const analysis = pageData<Analysis>();
const root = document.documentElement;
const cellAddress = (cell: number): string => `#${new URLSearchParams({ ...addressLabels(analysis, cell) })}`;

function cellInAddress(): number | undefined {
  return findCell(analysis, Object.fromEntries(new URLSearchParams(location.hash.slice(1))));
}

function followAddress(): void {
  const cell = cellInAddress();
  explorer.show({ analysis, cell: cell ?? verdictCell(analysis) });
  if (cell !== undefined) void explorer.reveal();
}

root.classList.add("scripted");
fillInFolder();
const explorer: Explorer = new Explorer(root, { analysis, cell: verdictCell(analysis) }, (cell) => {
  explorer.show({ analysis, cell });
  setAddress(cellAddress(cell));
});
followAddress();
addEventListener("hashchange", followAddress);
