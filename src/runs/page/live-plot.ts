import type { Result } from "vega-embed";
import type { TopLevelSpec } from "vega-lite";
import { embedPlot, NARROWEST, plotFile, release } from "../../output/browser/embed.ts";
import type { DrawnPlot } from "../../output/downloads.ts";
import { type PlotName, RUN_PLOTS } from "../plots/run-plots.ts";
import type { Scene } from "../plots/scene.ts";

/** What a plot shows, at whatever width. */
export type PlotSubject = Pick<Scene, "analysis" | "cell">;

async function drawSpec(spec: TopLevelSpec | null): Promise<{ holder: HTMLElement; result?: Result }> {
  if (spec) return embedPlot(spec);
  const holder = document.createElement("div");
  holder.innerHTML = "<p>This dealer's hand depends on the player's. Choose another dealer.</p>";
  return { holder };
}

/** One of a run's plots, in its place on a page. */
export class LivePlot {
  readonly name: PlotName;
  readonly #place: HTMLElement;
  readonly #onPick: (cell: number) => void;
  #onScreen: Result | undefined;

  constructor(place: HTMLElement, onPick: (cell: number) => void) {
    this.name = place.id as PlotName;
    this.#place = place;
    this.#onPick = onPick;
  }

  get isInView(): boolean {
    const { top, bottom } = this.#place.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  }

  /** The width that the plot has room for, in pixels. */
  get width(): number {
    return Math.max(this.#place.clientWidth, NARROWEST);
  }

  /** Draws the plot for the screen. */
  async draw(subject: PlotSubject): Promise<void> {
    const { width } = this;
    const { holder, result } = await drawSpec(RUN_PLOTS[this.name].spec({ ...subject, width, live: true }));
    this.close();
    this.#onScreen = result;
    this.#place.replaceChildren(holder);
    // Until there is a new copy for paper, this one is printed.
    this.#place.nextElementSibling?.replaceChildren();
    result?.view.addEventListener("click", (_, item) => {
      if (typeof item?.datum?.cell === "number") this.#onPick(item.datum.cell);
    });
  }

  /** Moves the heatmap's frame, which is much quicker than drawing it again. */
  async frame(cell: number): Promise<void> {
    if (this.name === "heatmap") await this.#onScreen?.view.signal("focus", cell).runAsync();
  }

  /** Tells screen readers what the plot shows, and offers no files if it shows nothing. */
  describe(subject: PlotSubject): void {
    const spec = this.#fileSpec(subject);
    this.#place.ariaLabel = spec?.description ?? "No plot: this dealer's hand depends on the player's.";
    for (const button of this.#place.parentElement?.querySelectorAll("button") ?? []) button.disabled = !spec;
  }

  /** Draws the copy that is printed. Its width is fixed, so that its labels' size does not depend on the window. */
  async drawForPaper(subject: PlotSubject): Promise<void> {
    const { holder, result } = await drawSpec(this.#fileSpec(subject));
    release(result);
    this.#place.nextElementSibling?.replaceChildren(holder);
  }

  /** Draws the plot as a file holds it. */
  async file(subject: PlotSubject): Promise<DrawnPlot | undefined> {
    const spec = this.#fileSpec(subject);
    return spec ? plotFile(this.name, spec) : undefined;
  }

  close(): void {
    release(this.#onScreen);
  }

  #fileSpec(subject: PlotSubject): TopLevelSpec | null {
    const { spec, width } = RUN_PLOTS[this.name];
    return spec({ ...subject, width });
  }
}
