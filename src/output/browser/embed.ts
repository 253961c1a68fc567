import type { default as embed, Result } from "vega-embed";
import type { TopLevelSpec } from "vega-lite";
import type { DrawnPlot } from "../downloads.ts";

declare const vegaEmbed: typeof embed;

/** With `ast`, Vega interprets its expressions, and so works under a content security policy without `unsafe-eval`. */
const EMBEDDING = { renderer: "svg", actions: false, defaultStyle: false, ast: true } as const;

/** The least width at which a plot is drawn on a screen, in pixels. */
export const NARROWEST = 260;

/** The gap between a tooltip and the window's edge, in pixels. */
const MARGIN = 4;

/** Moves the tooltip into the window. Vega puts it on one side of the pointer, and a phone may have room on neither. */
function keepTooltipInWindow(): void {
  const element = tooltip();
  if (!element) return;
  const { left, top, width, height } = element.getBoundingClientRect();
  const clamp = (place: number, room: number): string => `${Math.max(MARGIN, Math.min(place, room - MARGIN))}px`;
  element.style.left = clamp(left, document.documentElement.clientWidth - width);
  element.style.top = clamp(top, innerHeight - height);
}

/** Shows a tooltip on a tap. Vega shows one only when a pointer moves, which a finger does not. */
function showTooltipsOnTap(holder: HTMLElement, { view }: Result): void {
  let isTouched = false;
  for (const type of ["pointerdown", "pointermove"] as const) {
    holder.addEventListener(type, ({ pointerType }) => {
      isTouched = pointerType === "touch";
    });
  }
  // After a tap, a mouse that lies idle elsewhere is said to leave the plot, which would take the tooltip away.
  holder.addEventListener("mouseout", (event) => isTouched && event.stopPropagation(), { capture: true });
  view.addEventListener("click", (event, item) => {
    const show = (view as unknown as { tooltip(): (...args: unknown[]) => void }).tooltip();
    show(null, event, item, item && "tooltip" in item ? item.tooltip : undefined);
    keepTooltipInWindow();
  });
  for (const type of ["pointermove", "mousemove"]) holder.addEventListener(type, keepTooltipInWindow);
}

/** Draws apart from the page, so that the result can be swapped in whole and the page never jumps. */
export async function embedPlot(spec: TopLevelSpec): Promise<{ holder: HTMLElement; result: Result }> {
  const holder = document.createElement("div");
  const result = await vegaEmbed(holder, { ...spec, background: "transparent" }, EMBEDDING);
  // Vega names a gradient by the page's address, and gets that wrong if the address ends in a bare #.
  for (const shape of holder.querySelectorAll("[fill^='url(']")) {
    shape.setAttribute("fill", (shape.getAttribute("fill") ?? "").replace(/\(.*#/, "(#"));
  }
  showTooltipsOnTap(holder, result);
  return { holder, result };
}

/**
 * Frees a plot, and keeps the tooltip that all plots share. Vega hides it when any plot goes, though it may be
 * another's.
 */
export function release(result: Result | undefined): void {
  const shown = tooltip()?.className;
  result?.finalize();
  if (shown) tooltip()?.setAttribute("class", shown);
}

const tooltip = (): HTMLElement | null => document.getElementById("vg-tooltip-element");

export function hideTooltip(): void {
  tooltip()?.classList.remove("visible");
}

// A finger that starts to scroll also moves over the plot, which Vega takes for pointing.
for (const type of ["touchstart", "touchmove", "pointercancel", "keydown"]) addEventListener(type, hideTooltip);

/** Draws a plot as its file holds it. */
export async function plotFile(name: string, spec: TopLevelSpec): Promise<DrawnPlot> {
  const result = await vegaEmbed(document.createElement("div"), structuredClone(spec), EMBEDDING);
  const svg = await result.view.toSVG();
  release(result);
  return { name, spec, svg };
}
