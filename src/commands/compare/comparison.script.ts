import type { Side } from "../../game/rules.ts";
import { find, pageData, setAddress } from "../../output/browser/dom.ts";
import { followPlots } from "../../output/browser/follow-plots.ts";
import type { Comparison } from "./comparison.ts";
import { renderRuns } from "./comparison-page.ts";
import { COMPARISON_PLOTS, PLOT_WIDTH } from "./comparison-plot.ts";
import { spreadSentence } from "./comparison-text.ts";
import type { Focus } from "./readings.ts";

const comparison = pageData<Comparison>();
const { entries } = comparison;
const pickers = { player: find<HTMLSelectElement>("#pick-player"), dealer: find<HTMLSelectElement>("#pick-dealer") };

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

const redraw = followPlots(PLOT_WIDTH, (name, width, live) =>
  COMPARISON_PLOTS[name as keyof typeof COMPARISON_PLOTS](comparison, focus, width, live),
);

function show(): void {
  pickers.player.value = focus.player ?? "";
  pickers.dealer.value = focus.dealer ?? "";
  find("#odds").textContent = spreadSentence(entries, focus);
  find("#runs").innerHTML = renderRuns(entries, focus).text;
  redraw();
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
addEventListener("hashchange", () => {
  focus = focusInAddress();
  show();
});
show();
