// Lets the reader choose a cell, and keeps the plots and sentences on it. An address names it as `#player=15&dealer=16`.

import { hideTooltip } from "../../output/browser/embed.ts";
import { savePlotsIn } from "../../output/browser/save.ts";
import { html } from "../../output/html.ts";
import { at } from "../../support/at.ts";
import type { Analysis } from "../analysis/analysis.ts";
import { RUN_PLOTS } from "../plots/run-plots.ts";
import type { CellLabels } from "../result/result-types.ts";
import { verdictCell } from "../text/verdict.ts";
import { LivePlot, type PlotSubject } from "./live-plot.ts";
import { LIVE_PARTS } from "./plot-sections.ts";

export function addressLabels({ cells, players, dealers }: Analysis, cell: number): CellLabels {
  const { player, dealer } = at(cells, cell);
  return { player: at(players, player).label, dealer: at(dealers, dealer).label };
}

/** Finds the cell with these labels, if the grid has one. Where only one side is named, the other is the verdict's. */
export function findCell(analysis: Analysis, labels: Partial<CellLabels>): number | undefined {
  if (labels.player === undefined && labels.dealer === undefined) return undefined;
  const { players, dealers } = analysis;
  const verdict = addressLabels(analysis, verdictCell(analysis));
  const row = players.findIndex(({ label }) => label === (labels.player ?? verdict.player));
  const column = dealers.findIndex(({ label }) => label === (labels.dealer ?? verdict.dealer));
  return row < 0 || column < 0 ? undefined : row * dealers.length + column;
}

/** How long the window's width must rest before the plots are drawn for it, in milliseconds. */
const REST = 150;

/** What the plots were last drawn from. */
interface Drawn extends PlotSubject {
  readonly width: number;
}

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Brings the markup of `plotSections` and `dataTables` to life. The page that holds it decides what it shows. */
export class Explorer {
  readonly #root: HTMLElement;
  readonly #plots: readonly LivePlot[];
  readonly #pickers: readonly HTMLSelectElement[];
  readonly #written = new Map<string, string>();
  readonly #drawn = new Map<LivePlot, Drawn>();
  readonly #resizes: ResizeObserver;
  readonly #listening = new AbortController();
  #subject: PlotSubject;
  #drawing = Promise.resolve();

  /**
   * Starts exploring a run's cells.
   * @param root Holds the markup. Its `data-cell` names the cell shown, once every plot is drawn.
   * @param onPick Is called with the cell that the reader chooses.
   */
  constructor(root: HTMLElement, subject: PlotSubject, onPick: (cell: number) => void) {
    this.#root = root;
    this.#subject = subject;
    this.#plots = [...root.querySelectorAll<HTMLElement>(".plot")].map((place) => new LivePlot(place, onPick));
    this.#pickers = [...root.querySelectorAll<HTMLSelectElement>(".pickers select")];
    for (const picker of this.#pickers) {
      picker.disabled = picker.length === 1;
      picker.addEventListener("change", () => {
        const player = at(this.#pickers, 0);
        const dealer = at(this.#pickers, 1);
        onPick(player.selectedIndex * dealer.length + dealer.selectedIndex);
      });
    }
    savePlotsIn(root, (name) => this.#plots.find((plot) => plot.name === name)?.file(this.#subject));

    let resting: ReturnType<typeof setTimeout> | undefined;
    let width = root.clientWidth;
    this.#resizes = new ResizeObserver(() => {
      if (root.clientWidth === width) return;
      width = root.clientWidth;
      clearTimeout(resting);
      resting = setTimeout(() => this.show(this.#subject), REST);
    });
    this.#resizes.observe(root);
    const { signal } = this.#listening;
    const fold = root.querySelector<HTMLDetailsElement>("details.sure");
    // A folded plot has no width to measure, so it is drawn again once it has.
    fold?.addEventListener("toggle", () => this.show(this.#subject), { signal });
    // Passing figures are not drawn for paper until they are needed. That takes no task, so it ends before the printing.
    const beforePrint = (): void => {
      if (fold && !fold.open) {
        fold.open = true;
        addEventListener("afterprint", () => fold.removeAttribute("open"), { once: true, signal });
      }
      if (!root.dataset.cell) for (const plot of this.#plots) void plot.drawForPaper(this.#subject);
    };
    addEventListener("beforeprint", beforePrint, { signal });
  }

  /**
   * Shows another cell, or newer figures for the same grid.
   * @param isInterim Whether newer figures are about to follow, so that only the plots in view need be drawn.
   */
  show(given: PlotSubject, isInterim = false): void {
    const subject = { ...given };
    this.#subject = subject;
    const { analysis, cell } = subject;
    const { player, dealer } = at(analysis.cells, cell);
    for (const picker of this.#pickers) picker.selectedIndex = picker.id === "pick-player" ? player : dealer;
    for (const [id, part] of Object.entries(LIVE_PARTS)) {
      const element = this.#root.querySelector(`#${id}`);
      const text = element && html`${part(analysis, cell)}`.text;
      if (text === null || !element || text === this.#written.get(id)) continue;
      element.innerHTML = text;
      this.#written.set(id, text);
    }
    delete this.#root.dataset.cell;
    // One drawing at a time, so that a slow one never lands on top of a later one.
    this.#drawing = this.#drawing.then(() => this.#draw(subject, isInterim)).catch(reportError);
  }

  /** Scrolls to the heatmap's frame, once it is drawn. */
  async reveal(): Promise<void> {
    await this.#drawing;
    this.#root.querySelector("#heatmap .frame_marks path")?.scrollIntoView({ block: "center" });
  }

  close(): void {
    this.#listening.abort();
    this.#resizes.disconnect();
    for (const plot of this.#plots) plot.close();
    hideTooltip();
  }

  /** Yields to the event loop between plots, and gives up as soon as there is something newer to show. */
  async #draw(subject: PlotSubject, isInterim: boolean): Promise<void> {
    const onScreen = async (plot: LivePlot): Promise<void> => {
      const { width } = plot;
      const last = this.#drawn.get(plot);
      const isAsDrawn = last?.analysis === subject.analysis && last.width === width;
      if (isAsDrawn && (last.cell === subject.cell || !RUN_PLOTS[plot.name].follows)) await plot.frame(subject.cell);
      else await plot.draw(subject);
      plot.describe(subject);
      this.#drawn.set(plot, { ...subject, width });
    };
    const onPaper = (plot: LivePlot): Promise<void> => plot.drawForPaper(subject);
    for (const step of isInterim ? [onScreen] : [onScreen, onPaper]) {
      for (const plot of this.#plots.filter(({ isInView }) => isInView || !isInterim)) {
        if (subject !== this.#subject || this.#listening.signal.aborted) return;
        await step(plot);
        await nextTask();
      }
    }
    if (subject === this.#subject && !isInterim) this.#root.dataset.cell = String(subject.cell);
  }
}
