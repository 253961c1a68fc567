// Runs as users have stored them. These files never change: if a test here fails, the code must give way, or else
// raise STREAMS or FORMAT and go on reading them.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { report, resume } from "../../src/index.ts";
import { emptyTally } from "../../src/simulation/tally.ts";
import { scratch } from "../helpers/cli.ts";

const FIXTURES = "test/fixtures/format-1";
const read = (...parts) => fs.readFileSync(path.join(...parts), "utf8");
const names = fs.readdirSync(FIXTURES);

function folderWith(text) {
  const folder = scratch();
  fs.writeFileSync(path.join(folder, "run.json"), text);
  return folder;
}

test.each(names)("%s opens and gives its pinned CSV", async (name) => {
  const { folder } = await report(folderWith(read(FIXTURES, name, "run.json")));
  const sheet = name === "solved" ? "exact.csv" : "sweep.csv";
  expect(read(folder, sheet)).toBe(read(FIXTURES, name, sheet));
});

test.each(names.filter((name) => name !== "solved"))(
  "%s is played again from its seed to the same bytes",
  async (name) => {
    const run = JSON.parse(read(FIXTURES, name, "run.json"));
    const unplayed = { ...run, complete: false, blocks: 0, tally: emptyTally(run), shortBlock: null, exact: null };
    const { folder } = await resume(folderWith(JSON.stringify(unplayed)));
    for (const file of ["run.json", "sweep.csv"]) expect(read(folder, file)).toBe(read(FIXTURES, name, file));
  },
);
