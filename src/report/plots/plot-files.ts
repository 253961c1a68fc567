import type { TopLevelSpec } from "vega-lite";
import type { Files } from "../../support/files.ts";

/** A plot, as its spec and as a picture. */
export interface DrawnPlot {
  readonly name: string;
  readonly spec: TopLevelSpec;
  readonly svg: string;
}

/** A spec as its file holds it. */
export function specText(spec: TopLevelSpec): string {
  return `${JSON.stringify(spec)}\n`;
}

/** `charts/NAME.svg` and `charts/NAME.vl.json` for each plot. */
export function plotFiles(plots: readonly DrawnPlot[]): Files {
  return Object.fromEntries(
    plots.flatMap(({ name, spec, svg }) => [
      [`charts/${name}.svg`, svg],
      [`charts/${name}.vl.json`, specText(spec)],
    ]),
  );
}
