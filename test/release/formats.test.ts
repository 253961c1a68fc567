// Runs as users have stored them. These files never change: if a test here fails, the code must give way, or else
// raise STREAMS or add a format, and go on reading them.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { report, resume } from "../../src/index.ts";
import { stageEnd } from "../../src/simulation/stages.ts";
import { emptyTally } from "../../src/simulation/tally.ts";
import { folderWith } from "../helpers/folders.ts";

const read = (...parts) => fs.readFileSync(path.join(...parts), "utf8");
const fixture = (...parts) => read("test/fixtures", ...parts);
const filesOf = (name) => fs.readdirSync(path.join("test/fixtures", name));
const RUNS = ["format-1", "format-2", "format-3"].flatMap((format) =>
  filesOf(format).map((name) => `${format}/${name}`),
);

function expectPinnedFiles(folder, name) {
  for (const file of filesOf(name)) expect(read(folder, file), file).toBe(fixture(name, file));
}

test.each(RUNS)("%s opens and gives its pinned CSV", async (name) => {
  const { folder } = await report(folderWith({ "run.json": fixture(name, "run.json") }));
  expectPinnedFiles(folder, name);
});

test.each(RUNS.filter((name) => !name.endsWith("solved")))(
  "%s is played again from its seed to the same bytes",
  async (name) => {
    const run = JSON.parse(fixture(name, "run.json"));
    const unplayed = { ...run, complete: false, blocks: 0, tally: emptyTally(run), shortBlock: null, exact: null };
    if (run.stages) Object.assign(unplayed, { stages: [], games: stageEnd(run, 0) });
    const { folder } = await resume(folderWith({ "run.json": JSON.stringify(unplayed) }));
    expectPinnedFiles(folder, name);
  },
);

test.each(["study-1", "study-2"])("%s is played from its list alone to the same bytes", async (name) => {
  const { folder } = await resume(folderWith({ "study.json": fixture(name, "study.json") }));
  expectPinnedFiles(folder, name);
});
