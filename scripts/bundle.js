// Bundles the command line, its workers and the library, since Node takes longer to find and link some hundreds of
// modules than most commands take to run. Bundles the pages' scripts too.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { build } from "rolldown";

/** Gives a package's name, with its scope, from its folder. @type {(folder: string) => string} */
function packageName(folder) {
  const parent = path.basename(path.dirname(folder));
  return parent.startsWith("@") ? `${parent}/${path.basename(folder)}` : path.basename(folder);
}

/** @type {(folders: Iterable<string>) => string} */
function noticesFor(folders) {
  /** The packages that have each text, since many share one. @type {Map<string, string[]>} */
  const texts = new Map();
  for (const folder of [...new Set(folders)].sort()) {
    const files = fs.readdirSync(folder).filter((name) => /^(licen[cs]e|notice)/i.test(name));
    if (files.length === 0) throw new Error(`${folder} has no licence to pass on.`);
    const text = files.map((file) => fs.readFileSync(path.join(folder, file), "utf8").trim()).join("\n\n");
    texts.set(text, [...(texts.get(text) ?? []), packageName(folder)]);
  }
  return [...texts]
    .map(([text, names]) => `${names.join(", ")}\n\n${text.replaceAll("*/", "* /").replaceAll("\r", "")}\n`)
    .join("\n\n");
}

/** @type {(root: string, moduleIds: string[]) => string} */
function bundleNotices(root, moduleIds) {
  const packages = moduleIds.flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []);
  // The browser build of csv-stringify has this Buffer polyfill inside it, but not its licence.
  if (moduleIds.some((id) => /csv-stringify[\\/]dist[\\/]esm[\\/]/.test(id))) {
    packages.push(path.join(root, "scripts", "licences", "buffer-es6"));
  }
  return noticesFor(packages) + (moduleIds.some((id) => id.endsWith("kernel-base64.js")) ? kernelNotices(root) : "");
}

/** @type {(output: import("rolldown").RolldownOutput["output"]) => string[]} */
const modulesIn = (output) => output.flatMap((chunk) => ("moduleIds" in chunk ? chunk.moduleIds : []));

/** The kernel carries AssemblyScript's allocator. @type {(root: string) => string} */
export const kernelNotices = (root) => noticesFor([path.join(root, "node_modules", "assemblyscript")]);

/** What Vega's packages need only for their types and their own command lines. */
const NOT_IN_BUNDLES = /^(@types\/|(yargs|commander|iconv-lite|rw|vega-typings)$)/;

/** The notices of Vega's bundles, which hold all that its packages depend on. @type {(root: string) => string} */
export function vegaNotices(root) {
  /** @type {(name: string, from: string) => string} */
  const find = (name, from) => {
    const places = createRequire(path.join(from, "package.json")).resolve.paths(name) ?? [];
    return fs.realpathSync(places.map((place) => path.join(place, name)).find(fs.existsSync) ?? name);
  };
  const folders = new Set(["vega", "vega-lite", "vega-embed"].map((name) => find(name, root)));
  for (const folder of folders) {
    const { dependencies = {} } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
    for (const name of Object.keys(dependencies)) if (!NOT_IN_BUNDLES.test(name)) folders.add(find(name, folder));
  }
  return noticesFor(folders);
}

/**
 * Writes an entry point and all that it imports as one file, with the licences of the packages in it beside it. What it
 * imports only when needed goes in other files in the same folder.
 * @param {string} root The package's folder.
 * @param {string} entry Its path there.
 * @param {string} name The file's path under dist/.
 */
export async function bundle(root, entry, name) {
  const file = path.join(root, "dist", name);
  const { output } = await build({
    cwd: root,
    input: entry,
    platform: "node",
    // It finds a script of its own beside its source.
    external: "open",
    output: {
      dir: path.dirname(file),
      entryFileNames: path.basename(file),
      chunkFileNames: `[name]${path.extname(file)}`,
      format: name.endsWith(".cjs") ? "cjs" : "esm",
      comments: false,
    },
  });
  const licences = bundleNotices(root, modulesIn(output));
  if (licences !== "") fs.writeFileSync(`${file}.LICENSE.txt`, licences);
}

/**
 * Writes the library's entry points to dist/lib/, with what they share in chunks, so that each class exists once.
 * @param {string} root The package's folder.
 */
export async function bundleLibrary(root) {
  const dir = path.join(root, "dist", "lib");
  const { output } = await build({
    cwd: root,
    input: { index: "src/index.ts", browser: "src/browser.ts", kwatro: "src/kwatro/index.ts" },
    platform: "neutral",
    resolve: { mainFields: ["module", "main"] },
    // These differ between Node and browsers, which the user's own bundler must settle.
    external: /^(node:|#|@exodus\/)/,
    output: { dir, comments: false, keepNames: true },
  });
  fs.writeFileSync(path.join(dir, "LICENSE.txt"), bundleNotices(root, modulesIn(output)));
}

/**
 * Gives a script for browsers as one text. The licences of the packages in it head it, since pages get passed on.
 * @param {string} root The package's folder.
 * @param {string} source Its path there.
 */
export async function browserScript(root, source) {
  const { output } = await build({ cwd: root, input: source, write: false, output: { format: "iife", minify: true } });
  const [{ code, moduleIds }] = output;
  const licences = bundleNotices(root, moduleIds);
  return licences === "" ? code : `/* ${licences}*/\n${code}`;
}
