import type { default as embed, Result } from "vega-embed";
import type { TopLevelSpec } from "vega-lite";
import type { DrawnPlot } from "../downloads.ts";

declare const vegaEmbed: typeof embed;

/** With `ast`, Vega interprets its expressions, and so works under a content security policy without `unsafe-eval`. */
const EMBEDDING = { renderer: "svg", actions: false, defaultStyle: false, ast: true } as const;

/** The least width at which a plot is drawn on a screen, in pixels. */
export const NARROWEST = 260;

/** Draws apart from the page, so that the result can be swapped in whole and the page never jumps. */
export async function embedPlot(spec: TopLevelSpec): Promise<{ holder: HTMLElement; result: Result }> {
  const holder = document.createElement("div");
  return { holder, result: await vegaEmbed(holder, { ...spec, background: "transparent" }, EMBEDDING) };
}

/** All plots share one tooltip. Vega hides it when any of them goes, though it may be another's. */
export function release(result: Result | undefined): void {
  const shown = tooltip()?.className;
  result?.finalize();
  if (shown) tooltip()?.setAttribute("class", shown);
}

const tooltip = (): HTMLElement | null => document.getElementById("vg-tooltip-element");

export function hideTooltip(): void {
  tooltip()?.classList.remove("visible");
}

/** A plot as a file holds it. */
export async function plotFile(name: string, spec: TopLevelSpec): Promise<DrawnPlot> {
  const result = await vegaEmbed(document.createElement("div"), structuredClone(spec), EMBEDDING);
  const svg = await result.view.toSVG();
  release(result);
  return { name, spec, svg };
}
