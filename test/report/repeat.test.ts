import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { repeatArguments, strategyFiles } from "../../src/report/text/repeat.ts";
import { scratch, tjugoett } from "../helpers/cli.ts";
import { planOf } from "../helpers/options.ts";
import { chartText } from "../helpers/runs.ts";

function folderOf(files) {
  const folder = scratch();
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

test.each([
  [{}, "--player 4-21 --dealer 4-21 --games 10M --seed 7"],
  [
    { player: "8,12-14,16,15", dealer: "chase,17", games: 1_234_567 },
    "--player 8,12-14,16,15 --dealer chase,17 --games 1234567 --seed 7",
  ],
  [
    { player: 15, dealer: 16, seats: 5, games: "2.5G", shard: "2/8", rules: { decks: 2, carryPile: true } },
    "--player 15 --dealer 16 --decks 2 --carry-pile --seats 5 --games 2.5G --seed 7 --shard 2/8",
  ],
])("%j is repeated", (options, line) => {
  expect(repeatArguments({ command: "sweep", ...planOf({ seed: 7, ...options }) }).join(" ")).toBe(line);
});

test("the command, beside the charts that the page offers, plays the same strategies", async () => {
  const names = ["old/mine.csv", "new/mine.csv", "15.csv", "a,b.csv", "ours.csv", "theirs/ours.csv"];
  const source = folderOf(Object.fromEntries(names.map((name, index) => [name, chartText(11 + index, 18)])));
  const files = names.map((name) => path.join(source, name));
  const plan = planOf({ player: files.slice(0, -1), dealer: files.slice(-1), games: 1000, seed: 7 });

  const cwd = folderOf(strategyFiles(plan));
  const { code } = await tjugoett(["sweep", ...repeatArguments({ command: "sweep", ...plan }), "--out", "again"], {
    cwd,
  });
  expect(code).toBe(0);
  const again = JSON.parse(fs.readFileSync(path.join(cwd, "again/run.json"), "utf8"));
  const relabelled = plan.players.map((chart) => ({ ...chart, label: chart.label.replace(",", "_") }));
  expect([again.players, again.dealers]).toEqual([relabelled, plan.dealers]);
});
