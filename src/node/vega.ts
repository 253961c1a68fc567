import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { Script } from "node:vm";
import type { TopLevelSpec } from "vega-lite";
import type { DrawnPlot } from "../report/plots/plot-files.ts";

type Modules = readonly [vega: typeof import("vega"), vegaLite: typeof import("vega-lite")];

const { resolve } = createRequire(import.meta.url);

let loaded: Modules | undefined;

/** Reads a file by its path from a package's entry point. */
const packageFile = (name: string, file: string): string =>
  fs.readFileSync(path.join(resolve(name), "..", file), "utf8");

/**
 * @param name One of Vega's packages.
 * @returns Its bundle for browsers, which lies beside its entry point, outside its exports map. Its licence heads it,
 * since pages get passed on.
 */
export function bundleOf(name: "vega" | "vega-lite" | "vega-embed"): string {
  return `/* ${name}\n\n${packageFile(name, "../LICENSE")}*/\n${packageFile(name, `${name}.min.js`)}`;
}

/** The scripts that are loaded, by where their bytecode is kept. */
const scripts = new Map<string, Script>();

/**
 * Runs a bundle as CommonJS. The only module that one asks for is Vega itself. V8 passes over bytecode from another
 * version of itself, and the file's name ties it to the bundle's.
 */
function exportsOf<Exports>(name: "vega" | "vega-lite", vega?: Modules[0]): Exports {
  const { version } = JSON.parse(packageFile(name, "../package.json"));
  const kept = path.join(resolve("#kernel"), "../../vega", `${name}-${version}.bytecode`);
  const script = new Script(`(function (exports, module, require) {${bundleOf(name)}\n})`, {
    filename: name,
    cachedData: fs.existsSync(kept) ? fs.readFileSync(kept) : undefined,
  });
  scripts.set(kept, script);
  const exports = {};
  script.runInThisContext()(exports, { exports }, () => vega);
  return exports as Exports;
}

/** Keeps the bytecode of every function of Vega's that has run, so that later processes need not compile it. */
export function keepBytecode(): void {
  for (const [file, script] of scripts) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, script.createCachedData());
  }
}

/**
 * Loads the very bundles that the pages carry. Importing the packages would read some hundreds of files, and take as
 * long as the default sweep's games.
 * @returns Vega and Vega-Lite.
 */
export function loadVega(): Modules {
  if (loaded) return loaded;
  const vega = exportsOf<Modules[0]>("vega");
  loaded = [vega, exportsOf<Modules[1]>("vega-lite", vega)];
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
  const view = new vega.View(vega.parse(vegaLite.compile(structuredClone(spec)).spec), { renderer: "none" });
  try {
    return { name, spec, svg: withOwnIds(await view.toSVG(), name) };
  } finally {
    view.finalize();
  }
}
