import { type DrawnPlot, specText } from "../plots/plot-files.ts";
import type { PlotFormat } from "./downloads.ts";
import { renderPng, save } from "./save.ts";

/**
 * Makes the buttons of `plotLinks` under an element work.
 * @param plotNamed Gives a plot as it is to be saved now, if there is one.
 */
export function savePlotsIn(
  root: HTMLElement,
  plotNamed: (name: string) => Promise<DrawnPlot | undefined> | DrawnPlot | undefined,
): void {
  for (const button of root.querySelectorAll<HTMLButtonElement>("button[data-plot]")) {
    button.addEventListener("click", async () => {
      const plot = await plotNamed(button.dataset.plot ?? "");
      if (!plot) return;
      const format = button.value as PlotFormat;
      const content = { png: () => renderPng(plot.svg), svg: () => plot.svg, "vl.json": () => specText(plot.spec) }[
        format
      ];
      save(`${plot.name}.${format}`, await content());
    });
  }
}
