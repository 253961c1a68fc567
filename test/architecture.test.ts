// Holds the order of imports that docs/architecture.md gives. Imports of types count too.
import fs from "node:fs";
import { builtinModules } from "node:module";
import path from "node:path";
import { expect, test } from "vitest";

/** From the top down. A part may import those on later lines, and none on its own. */
const LAYERS = [
  ["app.ts", "workers"],
  ["src/cli", "src/index.ts"],
  ["src/node"],
  ["src/web/lab"],
  ["src/browser.ts"],
  ["src/web", "src/kwatro/web"],
  ["src/commands", "src/kwatro/report"],
  ["src/report"],
  ["src/analysis"],
  ["src/record"],
  ["src/notation"],
  ["src/simulation"],
  ["src/solver"],
  ["src/strategy"],
  ["src/game", "src/kwatro"],
  ["src/support"],
];

const MAY_USE_NODE = ["app.ts", "workers", "src/cli", "src/node"];

/** The packages that work only in Node. */
const NODE_PACKAGE = /^(node:|piscina|commander|open$|cli-progress|csv-)/;

/** AssemblyScript, which is built apart and shares no source with the rest. */
const KERNEL = "src/kernel";

const sourcesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => [folder, ...name.split(path.sep)].join("/"));

const SOURCES = ["app.ts", ...sourcesIn("src"), ...sourcesIn("workers")];

const IMPORTS = SOURCES.flatMap((file) =>
  [...fs.readFileSync(file, "utf8").matchAll(/\b(?:from |import |import\()"([^"\s]+)"[;)]/g)].map(([, name]) => [
    file,
    name.startsWith(".") ? path.posix.join(path.posix.dirname(file), name) : name,
  ]),
);

const PARTS = [...LAYERS.flat(), KERNEL].sort((a, b) => b.length - a.length);
const partOf = (file) => PARTS.find((part) => file === part || file.startsWith(`${part}/`));
const depthOf = (part) => LAYERS.findIndex((layer) => layer.includes(part));

function isAllowed([file, imported]) {
  const [from, to] = [partOf(file), partOf(imported)];
  if (from === to) return true;
  if (from === KERNEL || to === KERNEL) return false;
  if (to === undefined) {
    if (["src/game", "src/strategy", "src/kwatro"].includes(from)) return false;
    return MAY_USE_NODE.includes(from) || !(NODE_PACKAGE.test(imported) || builtinModules.includes(imported));
  }
  // Only Kwatro itself, and what runs it, knows of Kwatro.
  if (to.startsWith("src/kwatro") && !from.startsWith("src/kwatro") && !MAY_USE_NODE.includes(from)) return false;
  return depthOf(from) < depthOf(to);
}

test("every source file belongs to a part", () => {
  expect(SOURCES.filter((file) => !partOf(file))).toEqual([]);
});

test("static, type and lazy imports are all found", () => {
  expect(IMPORTS).toContainEqual(["app.ts", "node:module"]);
  expect(IMPORTS).toContainEqual(["src/record/run.ts", "src/strategy/grid.ts"]);
  expect(IMPORTS).toContainEqual(["app.ts", "src/cli/main.ts"]);
});

test.each([
  ["upwards", "src/notation/csv.ts", "src/report/page/html.ts"],
  ["from one game to the other", "src/kwatro/deck.ts", "src/game/card.ts"],
  ["of Kwatro by Tjugoett's engines", "src/solver/solve.ts", "src/kwatro/deck.ts"],
  ["of I/O by a game", "src/game/table.ts", "node:fs"],
  ["of Node by the core", "src/commands/play.ts", "node:path"],
  ["of Node under its short name", "src/report/text/summary.ts", "path"],
  ["of Node's part by the browser's entry", "src/browser.ts", "src/node/pool.ts"],
  ["of the kernel's source", "src/simulation/kernel.ts", "src/kernel/rules.ts"],
])("an import %s is against the order", (_, file, imported) => {
  expect(isAllowed([file, imported])).toBe(false);
});

test("no import is against the order", () => {
  expect(IMPORTS.filter((pair) => !isAllowed(pair))).toEqual([]);
});
