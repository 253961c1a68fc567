import type { Result } from "vega-embed";
import { pageData } from "../../output/browser/dom.ts";
import { embedPlot, NARROWEST, plotFile, release } from "../../output/browser/embed.ts";
import { savePlotsIn } from "../../output/browser/save.ts";
import type { Layered } from "../../output/plot-frame.ts";
import { at } from "../../support/at.ts";
import type { Comparison, Focus } from "./comparison.ts";
import { comparisonTable } from "./comparison-page.ts";
import { comparisonPlot, PLOT_WIDTH } from "./comparison-plot.ts";
import { spreadSentence } from "./comparison-text.ts";

const comparison = pageData<Comparison>();
const { entries } = comparison;
const byId = <Type extends HTMLElement>(id: string): Type => document.getElementById(id) as Type;
const pickers = { player: byId<HTMLSelectElement>("pick-player"), dealer: byId<HTMLSelectElement>("pick-dealer") };
const place = byId("compare");
let onScreen: Result | undefined;
let drawing = Promise.resolve();

/** The cell that the address names, if the pickers offer it. */
function focusInAddress(): Focus {
  const { player, dealer } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const offers = (picker: HTMLSelectElement, label: string): boolean =>
    [...picker.options].some(({ value }) => value === label);
  return player && dealer && offers(pickers.player, player) && offers(pickers.dealer, dealer)
    ? { player, dealer }
    : null;
}

const fileSpec = (): Layered => comparisonPlot(comparison, focusInAddress(), PLOT_WIDTH);

async function draw(): Promise<void> {
  const screen = await embedPlot(
    comparisonPlot(comparison, focusInAddress(), Math.max(place.clientWidth, NARROWEST), true),
  );
  const paper = await embedPlot(fileSpec());
  release(paper.result);
  release(onScreen);
  onScreen = screen.result;
  place.replaceChildren(screen.holder);
  place.nextElementSibling?.replaceChildren(paper.holder);
  place.ariaLabel = fileSpec().description ?? "";
  document.documentElement.dataset.cell = location.hash;
}

function show(): void {
  const focus = focusInAddress();
  pickers.player.value = focus?.player ?? "";
  pickers.dealer.value = focus?.dealer ?? "";
  byId("odds").textContent = spreadSentence(entries, focus);
  byId("runs").innerHTML = comparisonTable(entries, focus).text;
  // One drawing at a time, so that a slow one never lands on top of a later one.
  drawing = drawing.then(draw).catch(reportError);
}

/** Choosing one side's strategy takes the other's from the first run's verdict. Choosing none goes back to the verdicts. */
function pick(picker: HTMLSelectElement): void {
  const { players, dealers, player } = at(entries, 0);
  const cell = player?.cell ?? 0;
  const focus = {
    player: pickers.player.value || at(players, Math.floor(cell / dealers.length)).label,
    dealer: pickers.dealer.value || at(dealers, cell % dealers.length).label,
  };
  history.replaceState(null, "", `#${picker.value && new URLSearchParams(focus)}`);
  show();
}

for (const picker of Object.values(pickers)) {
  picker.disabled = false;
  picker.addEventListener("change", () => pick(picker));
}
savePlotsIn(document.documentElement, (name) => plotFile(name, fileSpec()));
document.documentElement.classList.add("scripted");
addEventListener("hashchange", show);
let width = 0;
new ResizeObserver(() => {
  if (place.clientWidth > 0 && place.clientWidth !== width) show();
  width = place.clientWidth;
}).observe(place);
