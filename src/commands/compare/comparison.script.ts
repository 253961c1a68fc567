import type { Result } from "vega-embed";
import type { Side } from "../../game/rules.ts";
import { fillInFolder } from "../../output/browser/commands.ts";
import { find, pageData, setAddress } from "../../output/browser/dom.ts";
import { embedPlot, NARROWEST, plotFile, release } from "../../output/browser/embed.ts";
import { savePlotsIn } from "../../output/browser/save.ts";
import type { Layered } from "../../output/plot-frame.ts";
import type { Comparison } from "./comparison.ts";
import { renderRuns } from "./comparison-page.ts";
import { COMPARISON_PLOTS, PLOT_WIDTH } from "./comparison-plot.ts";
import { spreadSentence } from "./comparison-text.ts";
import type { Focus } from "./readings.ts";

const comparison = pageData<Comparison>();
const { entries } = comparison;
const pickers = { player: find<HTMLSelectElement>("#pick-player"), dealer: find<HTMLSelectElement>("#pick-dealer") };
const onScreen = new Map<HTMLElement, Result>();
let drawing = Promise.resolve();

/** Keeps those of some labels that the pickers offer. An empty one means the safest, or the toughest. */
function toFocus(labelOf: (side: Side) => string | null): Focus {
  const picks = (["player", "dealer"] as const).flatMap((side) => {
    const label = labelOf(side);
    return label && [...pickers[side].options].some(({ value }) => value === label) ? [[side, label]] : [];
  });
  return Object.fromEntries(picks);
}

const focusInAddress = (): Focus => toFocus((side) => new URLSearchParams(location.hash.slice(1)).get(side));

let focus = focusInAddress();

const specOf = (name: string, width: number, live = false): Layered | null =>
  COMPARISON_PLOTS[name as keyof typeof COMPARISON_PLOTS](comparison, focus, width, live);

async function drawPlot(place: HTMLElement): Promise<void> {
  const fileSpec = specOf(place.id, PLOT_WIDTH);
  place.parentElement?.style.setProperty("display", fileSpec ? "" : "none");
  const liveSpec = specOf(place.id, Math.max(place.clientWidth, NARROWEST), true);
  if (!liveSpec || !fileSpec) return;
  const screen = await embedPlot(liveSpec);
  const paper = await embedPlot(fileSpec);
  release(paper.result);
  release(onScreen.get(place));
  onScreen.set(place, screen.result);
  place.replaceChildren(screen.holder);
  place.nextElementSibling?.replaceChildren(paper.holder);
  place.ariaLabel = fileSpec.description ?? "";
}

async function draw(): Promise<void> {
  for (const place of document.querySelectorAll<HTMLElement>(".plot")) await drawPlot(place);
  document.documentElement.dataset.cell = location.hash;
}

function show(): void {
  pickers.player.value = focus.player ?? "";
  pickers.dealer.value = focus.dealer ?? "";
  find("#odds").textContent = spreadSentence(entries, focus);
  find("#runs").innerHTML = renderRuns(entries, focus).text;
  // One drawing at a time, so that a slow one never lands on top of a later one.
  drawing = drawing.then(draw).catch(reportError);
}

function pick(): void {
  focus = toFocus((side) => pickers[side].value);
  setAddress(`#${new URLSearchParams({ ...focus })}`);
  show();
}

for (const picker of Object.values(pickers)) {
  picker.disabled = false;
  picker.addEventListener("change", pick);
}
savePlotsIn(document.documentElement, (name) => {
  const spec = specOf(name, PLOT_WIDTH);
  return spec ? plotFile(name, spec) : undefined;
});
document.documentElement.classList.add("scripted");
fillInFolder();
addEventListener("hashchange", () => {
  focus = focusInAddress();
  show();
});
const place = find("#compare");
let width = 0;
new ResizeObserver(() => {
  if (place.clientWidth > 0 && place.clientWidth !== width) show();
  width = place.clientWidth;
}).observe(place);
