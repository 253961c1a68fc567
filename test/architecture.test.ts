// Holds the order of imports that docs/architecture.md gives. Imports of types count too.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";

/** From the top down. A part may import those on later lines, and none on its own. */
const LAYERS = [
  ["app.ts"],
  ["src/cli", "src/index.ts"],
  ["src/run"],
  ["src/report"],
  ["src/files"],
  ["src/analysis"],
  ["workers"],
  ["src/simulation"],
  ["src/solver"],
  ["src/game", "src/kwatro"],
  ["src/support"],
];

/** AssemblyScript, which is built apart and shares no source with the rest. */
const KERNEL = "src/kernel";

const sourcesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => [folder, ...name.split(path.sep)].join("/"));

const SOURCES = ["app.ts", ...sourcesIn("src"), ...sourcesIn("workers")];

const IMPORTS = SOURCES.flatMap((file) =>
  [...fs.readFileSync(file, "utf8").matchAll(/\b(?:from |import |import\()"([^"\s]+)"[;)]/g)].map(([, name]) => [
    file,
    name.startsWith(".") ? path.posix.join(path.posix.dirname(file), name) : name,
  ]),
);

const partOf = (file) => [...LAYERS.flat(), KERNEL].find((part) => file === part || file.startsWith(`${part}/`));
const depthOf = (part) => LAYERS.findIndex((layer) => layer.includes(part));

function isAllowed([file, imported]) {
  const [from, to] = [partOf(file), partOf(imported)];
  if (from === to) return true;
  if (from === KERNEL || to === KERNEL) return false;
  // The games and the solver use no package and nothing of Node's.
  if (to === undefined) return !["src/game", "src/kwatro", "src/solver"].includes(from);
  // Tjugoett's engines and its analysis know nothing of Kwatro.
  if (to === "src/kwatro") return depthOf(from) <= depthOf("src/files");
  return depthOf(from) < depthOf(to);
}

test("every source file belongs to a part", () => {
  expect(SOURCES.filter((file) => !partOf(file))).toEqual([]);
});

test("static, type and lazy imports are all found", () => {
  expect(IMPORTS).toContainEqual(["app.ts", "src/cli/main.ts"]);
  expect(IMPORTS).toContainEqual(["src/analysis/run.ts", "src/game/grid.ts"]);
  expect(IMPORTS).toContainEqual(["src/files/run-file.ts", "src/files/run-schema.ts"]);
});

test.each([
  ["upwards", "src/files/csv.ts", "src/report/html.ts"],
  ["from one game to the other", "src/kwatro/deck.ts", "src/game/card.ts"],
  ["of Kwatro by Tjugoett's engines", "src/solver/solve.ts", "src/kwatro/deck.ts"],
  ["of I/O by a game", "src/game/table.ts", "node:fs"],
  ["of the kernel's source", "src/simulation/kernel.ts", "src/kernel/rules.ts"],
])("an import %s is against the order", (_, file, imported) => {
  expect(isAllowed([file, imported])).toBe(false);
});

test("no import is against the order", () => {
  expect(IMPORTS.filter((pair) => !isAllowed(pair))).toEqual([]);
});
