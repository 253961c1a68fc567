import type { Result } from "vega-embed";
import { find, pageData, setAddress } from "../../output/browser/dom.ts";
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
const pickers = { player: find<HTMLSelectElement>("#pick-player"), dealer: find<HTMLSelectElement>("#pick-dealer") };
const place = find("#compare");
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

let focus = focusInAddress();

const fileSpec = (): Layered => comparisonPlot(comparison, focus, PLOT_WIDTH);

async function draw(): Promise<void> {
  const screen = await embedPlot(comparisonPlot(comparison, focus, Math.max(place.clientWidth, NARROWEST), true));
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
  pickers.player.value = focus?.player ?? "";
  pickers.dealer.value = focus?.dealer ?? "";
  find("#odds").textContent = spreadSentence(entries, focus);
  find("#runs").innerHTML = comparisonTable(entries, focus).text;
  // One drawing at a time, so that a slow one never lands on top of a later one.
  drawing = drawing.then(draw).catch(reportError);
}

/** Choosing one side's strategy takes the other's from the first run's verdict. Choosing none goes back to the verdicts. */
function pick(picker: HTMLSelectElement): void {
  const { players, dealers, player } = at(entries, 0);
  const cell = player?.cell ?? 0;
  const pair = {
    player: pickers.player.value || at(players, Math.floor(cell / dealers.length)).label,
    dealer: pickers.dealer.value || at(dealers, cell % dealers.length).label,
  };
  focus = picker.value ? pair : null;
  setAddress(`#${new URLSearchParams(focus ?? {})}`);
  show();
}

for (const picker of Object.values(pickers)) {
  picker.disabled = false;
  picker.addEventListener("change", () => pick(picker));
}
savePlotsIn(document.documentElement, (name) => plotFile(name, fileSpec()));
document.documentElement.classList.add("scripted");
addEventListener("hashchange", () => {
  focus = focusInAddress();
  show();
});
let width = 0;
new ResizeObserver(() => {
  if (place.clientWidth > 0 && place.clientWidth !== width) show();
  width = place.clientWidth;
}).observe(place);
