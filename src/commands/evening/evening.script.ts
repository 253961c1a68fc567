import { find, pageData, setAddress } from "../../output/browser/dom.ts";
import { followPlots } from "../../output/browser/follow-plots.ts";
import { describeRow } from "./evening-page.ts";
import { EVENING_PLOTS, type EveningData, PLOT_WIDTH } from "./evening-plots.ts";

const data = pageData<EveningData>();
const picker = find<HTMLSelectElement>("#pick-who");

const redraw = followPlots(PLOT_WIDTH, (name, width, live) =>
  EVENING_PLOTS[name as keyof typeof EVENING_PLOTS](data, picker.selectedIndex, width, live),
);

function show(): void {
  find("#odds").textContent = describeRow(data.result, picker.selectedIndex);
  redraw();
}

function followAddress(): void {
  const named = new URLSearchParams(location.hash.slice(1)).get("who");
  picker.selectedIndex = Math.max(
    0,
    data.result.results.findIndex(({ who }) => who === named),
  );
  show();
}

picker.disabled = false;
picker.addEventListener("change", () => {
  setAddress(`#who=${picker.value}`);
  show();
});
addEventListener("hashchange", followAddress);
followAddress();
