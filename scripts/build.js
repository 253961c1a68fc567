// Builds dist/ from source. A part is built again only when its sources have changed, so that every npm script can
// afford to build first. Compilers write to standard error: standard output belongs to the command that follows.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/** @type {(...parts: string[]) => string} */
const inRoot = (...parts) => path.join(root, ...parts);

/** @type {(source: string) => string[]} */
const filesIn = (source) =>
  fs.statSync(inRoot(source)).isDirectory()
    ? fs.readdirSync(inRoot(source)).flatMap((name) => filesIn(path.join(source, name)))
    : [source];

/** What every part depends on. A lock file changes when a package that we bundle is updated. */
const COMMON_SOURCES = ["package.json", "package-lock.json", "pnpm-lock.yaml", "scripts"].filter((source) =>
  fs.existsSync(inRoot(source)),
);

/**
 * Runs a compiler that npm installed.
 * @param {string} script Its entry point under node_modules.
 * @param {string[]} args Its arguments.
 */
function compile(script, args) {
  const command = [inRoot("node_modules", script), ...args];
  if (spawnSync(process.execPath, command, { cwd: root, stdio: ["ignore", 2, 2] }).status !== 0) process.exit(1);
}

/** Stops with the remedy if nothing can be built here. A dist/ that is up to date needs none of this. */
function checkCompilers() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  // As `engines` in package.json. On an older Node, npm leaves out the bundler's native code without a word.
  if (!(major >= 24 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
    console.error(
      `Tjugoett needs Node 20 from 20.19, Node 22 from 22.12, or Node 24 or later. This is ${process.versions.node}.`,
    );
    process.exit(1);
  }
  if (["typescript", "assemblyscript", "rolldown"].every((name) => fs.existsSync(inRoot("node_modules", name)))) return;
  console.error("dist/ must be built, but the compilers are not installed. Run `npm install --include=dev`.");
  process.exit(1);
}

/**
 * Makes one part of dist/ afresh, unless it was made from these very sources.
 * @param {string} name What the part's stamp is called.
 * @param {string[]} sources The files and folders that it is made from.
 * @param {string[]} outputs What it writes under dist/.
 * @param {() => void | Promise<void>} make Writes them.
 */
async function part(name, sources, outputs, make) {
  const hash = createHash("sha256");
  for (const file of [...COMMON_SOURCES, ...sources].flatMap(filesIn).sort()) {
    hash.update(file).update(fs.readFileSync(inRoot(file)));
  }
  const digest = hash.digest("hex");
  const stamp = inRoot("dist", `.${name}.stamp`);
  const built = [stamp, ...outputs.map((output) => inRoot("dist", output))];
  if (built.every((file) => fs.existsSync(file)) && fs.readFileSync(stamp, "utf8") === digest) return;
  checkCompilers();
  for (const file of built) fs.rmSync(file, { recursive: true, force: true });
  await make();
  fs.writeFileSync(stamp, digest);
}

/**
 * @param {string} name The module's name under dist/.
 * @param {boolean} traced Whether it reports its cards, as the tests need.
 */
function compileKernel(name, traced) {
  // Warning 112 is about passing vectors to the host, which no function of ours does.
  const flags = [
    "-O3",
    "--disableWarning",
    "112",
    "--noAssert",
    "--enable",
    "simd",
    "--runtime",
    "stub",
    "--use",
    "abort=",
  ];
  const output = ["--use", `TRACE=${Number(traced)}`, "--outFile", `dist/${name}/${name}.wasm`];
  compile("assemblyscript/bin/asc.js", [
    traced ? "src/kernel/trace-build.ts" : "src/kernel/index.ts",
    ...flags,
    ...output,
  ]);
}

/** Gives the name that a script or a style sheet has in dist/browser/. @type {(source: string) => string} */
const assetName = (source) => path.basename(source).replace(/(\.script)?\.ts$/, ".js");

/** Stops if two sources would get one name in dist/browser/, even on a disk that ignores letter case. */
function checkAssetNames() {
  const owners = new Map([["vega-notices.js", "Vega's notices"]]);
  for (const source of filesIn("src").filter((file) => /\.(css|script\.ts|worker\.ts)$/.test(file))) {
    const name = assetName(source).toLowerCase();
    if (owners.has(name)) {
      console.error(`${owners.get(name)} and ${source} would both become dist/browser/${name}. Rename one of them.`);
      process.exit(1);
    }
    owners.set(name, source);
  }
}

checkAssetNames();

await part(
  "node",
  ["app.ts", "src", "workers", "tsconfig.json"],
  ["app.js", "cli", "lib", "src", "workers"],
  async () => {
    compile("typescript/bin/tsc", ["--noCheck"]);
    const { bundle, bundleLibrary } = await import("./bundle.js");
    await bundle(root, "app.ts", "app.js");
    await bundle(root, "src/main.ts", "cli/main.cjs");
    for (const name of ["sweep", "solve"]) await bundle(root, `workers/${name}.ts`, `workers/${name}.cjs`);
    await bundleLibrary(root);
    fs.chmodSync(inRoot("dist", "app.js"), 0o755);
  },
);

await part("kernel", ["src/kernel"], ["kernel"], async () => {
  compileKernel("kernel", false);
  fs.writeFileSync(inRoot("dist", "kernel", "LICENSE.txt"), (await import("./bundle.js")).kernelNotices(root));
  const text = fs.readFileSync(inRoot("dist", "kernel", "kernel.wasm"), "base64");
  fs.writeFileSync(inRoot("dist", "kernel", "kernel-base64.js"), `export const KERNEL_BASE64 = "${text}";\n`);
});

// Each NAME.script.ts becomes the script of one page, and each NAME.worker.ts a module with a Web Worker's script as text.
// Style sheets are copied beside them.
await part("browser", ["src", "tsconfig.json"], ["browser"], async () => {
  const { browserScript, vegaNotices } = await import("./bundle.js");
  /** @type {(source: string, text: string) => void} */
  const write = (source, text) => fs.writeFileSync(inRoot("dist", "browser", assetName(source)), text);
  /** @type {(ending: string) => string[]} */
  const sources = (ending) => filesIn("src").filter((source) => source.endsWith(ending));
  fs.mkdirSync(inRoot("dist", "browser"), { recursive: true });
  write("vega-notices.js", `/* ${vegaNotices(root)}*/`);
  // Vega's own bundles serve both the pages and Node, where each must find the copy of Vega beside it.
  for (const name of ["vega", "vega-lite", "vega-embed"]) {
    const code = fs.readFileSync(inRoot("node_modules", name, "build", `${name}.min.js`), "utf8");
    write(`${name}.cjs`, code.replace('require("vega")', 'require("./vega.cjs")').replace(/^\/\/# sourceMap.*/m, ""));
  }
  for (const source of sources(".css")) write(source, fs.readFileSync(inRoot(source), "utf8"));
  // Another worker may start the sweep's, which is therefore bundled first.
  const isSweep = (/** @type {string} */ source) => Number(source.endsWith("sweep.worker.ts"));
  for (const source of sources(".worker.ts").sort((a, b) => isSweep(b) - isSweep(a))) {
    write(source, `export const SOURCE = ${JSON.stringify(await browserScript(root, source))};\n`);
  }
  for (const source of sources(".script.ts")) write(source, await browserScript(root, source));
});

if (process.argv[2] === "--trace") await part("trace", ["src/kernel"], ["trace"], () => compileKernel("trace", true));
