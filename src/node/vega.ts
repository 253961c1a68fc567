import { createRequire } from "node:module";
import type { TopLevelSpec } from "vega-lite";
import type { DrawnPlot } from "../output/downloads.ts";

/**
 * Loads the very bundles that the pages carry. Importing the packages would read some hundreds of files, and take as
 * long as the default sweep's games.
 */
export function loadVega(): [vega: typeof import("vega"), vegaLite: typeof import("vega-lite")] {
  const require = createRequire(import.meta.url);
  return [require("#browser/vega.cjs"), require("#browser/vega-lite.cjs")];
}

/** Renames the ids in an SVG. Vega numbers them through the whole process, so its own depend on what it drew before. */
function withOwnIds(svg: string, name: string): string {
  const ids = new Map<string, string>();
  return svg.replace(/( id="|="url\(#)((?:gradient_|clip)\d+)(?=[^<>]*>)/g, (_, before: string, id: string) => {
    const own = ids.get(id) ?? `${name}-${ids.size}`;
    ids.set(id, own);
    return before + own;
  });
}

/**
 * Copies a spec without its tooltips, which a picture does not have. Its table becomes a named one, since Vega-Lite would
 * otherwise copy and hash every row.
 */
function forStillPicture({ data, ...rest }: TopLevelSpec): TopLevelSpec {
  const copy = JSON.parse(JSON.stringify(rest, (key, value) => (key === "tooltip" ? undefined : value)));
  if (!data || !("values" in data) || !Array.isArray(data.values)) return { ...copy, data };
  // Vega writes into the rows that it is given.
  const table = data.values.map((row) => ({ ...(row as object) }));
  return { ...copy, data: { name: "table" }, datasets: { table } };
}

/** Draws a plot as SVG. Its name is the one that it has under `charts/`. */
export async function drawPlot(name: string, spec: TopLevelSpec): Promise<DrawnPlot> {
  const [vega, vegaLite] = loadVega();
  const view = new vega.View(vega.parse(vegaLite.compile(forStillPicture(spec)).spec), { renderer: "none" });
  try {
    return { name, spec, svg: withOwnIds(await view.toSVG(), name) };
  } finally {
    view.finalize();
  }
}
