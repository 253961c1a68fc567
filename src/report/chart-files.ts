import type { TopLevelSpec } from "vega-lite";
import type { Files } from "../files/write.ts";
import { loadVega } from "./vega.ts";

/** A chart, as its spec and as a picture. */
export interface DrawnChart {
  readonly name: string;
  readonly spec: TopLevelSpec;
  readonly svg: string;
}

/** Vega numbers gradients and clips through the whole process, so its own ids would depend on what it drew before. */
function withOwnIds(svg: string, name: string): string {
  const ids = new Map<string, string>();
  return svg.replace(/(?<= id="|="url\(#)(?:gradient_|clip)\d+(?=[^<>]*>)/g, (id) => {
    const own = ids.get(id) ?? `${name}-${ids.size}`;
    ids.set(id, own);
    return own;
  });
}

/**
 * @param name The chart's name under `charts/`.
 * @param spec Its Vega-Lite spec.
 * @returns The chart with its SVG.
 */
export async function drawChart(name: string, spec: TopLevelSpec): Promise<DrawnChart> {
  const [vega, vegaLite] = loadVega();
  const view = new vega.View(vega.parse(vegaLite.compile(structuredClone(spec)).spec), { renderer: "none" });
  try {
    return { name, spec, svg: withOwnIds(await view.toSVG(), name) };
  } finally {
    view.finalize();
  }
}

/**
 * @param charts Drawn charts.
 * @returns `charts/NAME.svg` and `charts/NAME.vl.json` for each.
 */
export function chartFiles(charts: readonly DrawnChart[]): Files {
  return Object.fromEntries(
    charts.flatMap(({ name, spec, svg }) => [
      [`charts/${name}.svg`, svg],
      [`charts/${name}.vl.json`, `${JSON.stringify(spec)}\n`],
    ]),
  );
}
