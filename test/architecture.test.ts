// Holds the order of imports that docs/architecture.md gives. Imports of types count too.
import fs from "node:fs";
import { builtinModules } from "node:module";
import path from "node:path";
import { expect, test } from "vitest";

const CORE = ["record", "notation", "simulation", "solver", "strategy", "game", "support"].map((name) => `src/${name}`);

/** From the top down. A part may import those on later lines, and none on its own. */
const LAYERS = [
  ["app.ts", "workers"],
  ["src/main.ts", "src/index.ts", "src/browser.ts"],
  ["src/public-types.ts"],
  ["src/commands/lab", "src/commands/sweep"],
  ["src/commands/equilibrium"],
  [
    "src/commands/compare",
    "src/commands/evening",
    "src/commands/advise",
    "src/commands/check",
    "src/commands/play",
    "src/kwatro",
  ],
  ["src/runs"],
  ["src/cli"],
  ["src/node"],
  ["src/options", "src/output"],
  ...CORE.map((part) => [part]),
];

/** The packages that work only in Node. */
const NODE_PACKAGE = /^(node:|piscina|commander|open$|cli-progress|csv-)/;

const isForNode = (file) => /^(app\.ts|workers\/|src\/(node\/|cli\/|main\.ts|index\.ts))|\.(node|cli)\.ts$/.test(file);

/** AssemblyScript, which is built apart and shares no source with the rest. */
const KERNEL = "src/kernel";

const sourcesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => [folder, ...name.split(path.sep)].join("/"));

const SOURCES = ["app.ts", ...sourcesIn("src"), ...sourcesIn("workers")];

/** Lists each file together with each module that a pattern finds in it. */
const importsMatching = (pattern) =>
  SOURCES.flatMap((file) =>
    [...fs.readFileSync(file, "utf8").matchAll(pattern)].map(([, name]) => [
      file,
      name.startsWith(".") ? path.posix.join(path.posix.dirname(file), name) : name,
    ]),
  );

const IMPORTS = importsMatching(/\b(?:from |import |import\()"([^"\s]+)"[;)]/g);

const PARTS = [...LAYERS.flat(), KERNEL].sort((a, b) => b.length - a.length);
const partOf = (file) => PARTS.find((part) => file === part || file.startsWith(`${part}/`));
const depthOf = (part) => LAYERS.findIndex((layer) => layer.includes(part));

function isAllowed([file, imported]) {
  const [from, to] = [partOf(file), partOf(imported)];
  if (to === undefined) {
    if (["src/game", "src/strategy"].includes(from)) return false;
    return isForNode(file) || !(NODE_PACKAGE.test(imported) || builtinModules.includes(imported));
  }
  if (isForNode(imported) && !isForNode(file)) return false;
  if (from === to) return true;
  if (from === KERNEL || to === KERNEL) return false;
  // The two games know nothing of each other.
  if (to === "src/kwatro") return file === "src/main.ts";
  if (from === "src/kwatro" && to === "src/game") return false;
  return depthOf(from) < depthOf(to);
}

test("every source file belongs to a part", () => {
  expect(SOURCES.filter((file) => !partOf(file))).toEqual([]);
});

test("static, type and lazy imports are all found", () => {
  expect(IMPORTS).toContainEqual(["app.ts", "node:module"]);
  expect(IMPORTS).toContainEqual(["src/record/run.ts", "src/strategy/grid.ts"]);
  expect(IMPORTS).toContainEqual(["app.ts", "src/main.ts"]);
});

test.each([
  ["upwards", "src/notation/csv.ts", "src/output/html.ts"],
  ["of a command by the core", "src/record/study.ts", "src/commands/sweep/vary.ts"],
  ["of a command by a shared folder", "src/node/folder.ts", "src/commands/sweep/study.ts"],
  ["of a command by runs/", "src/runs/page/run-page.ts", "src/commands/advise/advise.ts"],
  ["of sweep by compare", "src/commands/compare/comparison.ts", "src/commands/sweep/study.ts"],
  ["of sweep by the lab", "src/commands/lab/state.ts", "src/commands/sweep/study.ts"],
  ["from one game to the other", "src/kwatro/kaart.ts", "src/game/card.ts"],
  ["of Kwatro by Tjugoett's commands", "src/commands/lab/state.ts", "src/kwatro/kaart.ts"],
  ["of I/O by a game", "src/game/table.ts", "node:fs"],
  ["of Node by a file that is not marked for it", "src/commands/play/play.ts", "node:path"],
  ["of a file for Node by one that is not", "src/commands/play/play.ts", "src/commands/play/play.node.ts"],
  ["of Node under its short name", "src/output/terminal.ts", "path"],
  ["of Node's part by the browser's entry", "src/browser.ts", "src/node/folder.ts"],
  ["of the kernel's source", "src/simulation/kernel.ts", "src/kernel/rules.ts"],
])("an import %s is against the order", (_, file, imported) => {
  expect(isAllowed([file, imported])).toBe(false);
});

test("no import is against the order", () => {
  expect(IMPORTS.filter((pair) => !isAllowed(pair))).toEqual([]);
});

/** Finds the cycles among some imports, each as the files along it. */
function findCycles(imports) {
  const cycles = [];
  const visited = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file]);
    if (visited.has(file)) return;
    visited.add(file);
    for (const [from, to] of imports) if (from === file) visit(to, [...trail, file]);
  };
  for (const [file] of imports) visit(file, []);
  return cycles;
}

test("a cycle is found, and two ways to one file are no cycle", () => {
  const diamond = ["ab", "ac", "bd", "cd"].map((pair) => [...pair]);
  expect(findCycles(diamond)).toEqual([]);
  expect(findCycles([...diamond, ["d", "b"]])).toEqual([["b", "d", "b"]]);
});

test("no file imports itself by way of others", () => {
  expect(findCycles(IMPORTS)).toEqual([]);
});

test("a file has one import statement for each module", () => {
  const statements = importsMatching(/^import [^";]*"([^"]+)";/gm).map((pair) => pair.join(" imports "));
  expect(statements).toContain("src/record/run.ts imports src/strategy/grid.ts");
  expect(statements.filter((statement, index) => statements.indexOf(statement) !== index)).toEqual([]);
});

// helpers/quick-imports.ts relies on this.
test("no export outside the kernel can be assigned again", () => {
  const hasVariable = (file) => /^export (let|var) /m.test(fs.readFileSync(file, "utf8"));
  expect(SOURCES.filter((file) => partOf(file) !== KERNEL && hasVariable(file))).toEqual([]);
});
