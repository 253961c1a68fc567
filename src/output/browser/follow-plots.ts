import type { Result } from "vega-embed";
import type { Layered } from "../plot-frame.ts";
import { fillInFolder } from "./commands.ts";
import { find } from "./dom.ts";
import { embedPlot, NARROWEST, plotFile, release } from "./embed.ts";
import { savePlotsIn } from "./save.ts";

/** Gives a plot as it is to look now, or `null` if there is nothing to show. `live` is for the screen. */
type SpecOf = (name: string, width: number, live: boolean) => Layered | null;

/**
 * Brings a page's plots to life: they fit the window, and can be saved and printed as they are shown.
 * @param fileWidth The width of a plot in a file and on paper.
 * @returns A function that draws them again, for when the reader has picked something else.
 */
export function followPlots(fileWidth: number, specOf: SpecOf): () => void {
  const onScreen = new Map<HTMLElement, Result>();
  let drawing = Promise.resolve();

  async function drawPlot(place: HTMLElement): Promise<void> {
    const fileSpec = specOf(place.id, fileWidth, false);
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
    const address = location.hash;
    for (const place of document.querySelectorAll<HTMLElement>(".plot")) await drawPlot(place);
    document.documentElement.dataset.cell = address;
  }

  function redraw(): void {
    // One drawing at a time, so that a slow one never lands on top of a later one.
    drawing = drawing.then(draw).catch(reportError);
  }

  savePlotsIn(document.documentElement, (name) => {
    const spec = specOf(name, fileWidth, false);
    return spec ? plotFile(name, spec) : undefined;
  });
  document.documentElement.classList.add("scripted");
  fillInFolder();
  const first = find(".plot");
  let width = first.clientWidth;
  new ResizeObserver(() => {
    if (first.clientWidth > 0 && first.clientWidth !== width) redraw();
    width = first.clientWidth;
  }).observe(first);
  return redraw;
}
