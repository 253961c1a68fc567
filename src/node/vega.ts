import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { compileFunction } from "node:vm";
import type { TopLevelSpec } from "vega-lite";
import type { DrawnPlot } from "../output/downloads.ts";

type Modules = readonly [vega: typeof import("vega"), vegaLite: typeof import("vega-lite")];

const { resolve } = createRequire(import.meta.url);

let loaded: Modules | undefined;
const bundles: Record<string, string> = {};

/** A package's bundle for browsers, which lies beside its entry point, outside its exports map. */
export function readBundle(name: "vega" | "vega-lite" | "vega-embed"): string {
  bundles[name] ??= fs.readFileSync(path.join(resolve(name), "..", `${name}.min.js`), "utf8");
  return bundles[name];
}

/** The only module that a bundle asks for is Vega itself. */
function runBundle<Exports>(name: "vega" | "vega-lite", vega?: Modules[0]): Exports {
  const exports = {};
  compileFunction(readBundle(name), ["exports", "module", "require"], { filename: name })(exports, {}, () => vega);
  return exports as Exports;
}

/**
 * Loads the very bundles that the pages carry. Importing the packages would read some hundreds of files, and take as
 * long as the default sweep's games.
 * @returns Vega and Vega-Lite.
 */
export function loadVega(): Modules {
  if (loaded) return loaded;
  const vega = runBundle<Modules[0]>("vega");
  loaded = [vega, runBundle<Modules[1]>("vega-lite", vega)];
  return loaded;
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

/** Draws a plot as SVG. Its name is the one that it has under `charts/`. */
export async function drawPlot(name: string, spec: TopLevelSpec): Promise<DrawnPlot> {
  const [vega, vegaLite] = loadVega();
  // A picture has no tooltips, which are most of the data.
  const still = JSON.parse(
    JSON.stringify(spec, (key, value) => (key === "tip" || key === "tooltip" ? undefined : value)),
  );
  const view = new vega.View(vega.parse(vegaLite.compile(still).spec), { renderer: "none" });
  try {
    return {
      name,
      spec,
      svg: withOwnIds(await view.toSVG(), name).replace("<svg ", '<svg data-generator="tjugoett" '),
    };
  } finally {
    view.finalize();
  }
}
