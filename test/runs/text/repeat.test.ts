import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { chartCopies } from "../../../src/output/chart-copies.ts";
import { repeatArguments } from "../../../src/runs/text/repeat.ts";
import { folderWith } from "../../helpers/folders.ts";
import { inProcess } from "../../helpers/in-process.ts";
import { readPlan } from "../../helpers/options.ts";
import { chartText } from "../../helpers/runs.ts";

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
  expect(repeatArguments({ command: "sweep", ...readPlan({ seed: 7, ...options }) }).join(" ")).toBe(line);
});

test("the command, beside the charts that the page offers, plays the same strategies", async () => {
  const names = ["old/mine.csv", "new/mine.csv", "15.csv", "a,b.csv", "ours.csv", "theirs/ours.csv"];
  const source = folderWith(Object.fromEntries(names.map((name, index) => [name, chartText(11 + index, 18)])));
  const files = names.map((name) => path.join(source, name));
  const plan = readPlan({ player: files.slice(0, -1), dealer: files.slice(-1), games: 1000, seed: 7 });

  const cwd = folderWith(chartCopies(plan));
  const { code } = await inProcess(
    ["sweep", ...repeatArguments({ command: "sweep", ...plan }, "strategies-used/"), "--out", "again"],
    {
      cwd,
    },
  );
  expect(code).toBe(0);
  const again = JSON.parse(fs.readFileSync(path.join(cwd, "again/run.json"), "utf8"));
  const relabelled = plan.players.map((chart) => ({ ...chart, label: chart.label.replace(",", "_") }));
  expect([again.players, again.dealers]).toEqual([relabelled, plan.dealers]);
});

test("whatever a chart is called, its copy has a safe path of its own", () => {
  const labels = [
    "../../up",
    "/etc/x",
    "C:\\x",
    "Mine",
    "mine",
    "nul",
    "-f",
    "a.csv/b",
    "a",
    "$(x)",
    "3xa",
    "å".repeat(300),
    "",
  ];
  const { players, ...plan } = readPlan({ player: () => true });
  const files = chartCopies({ ...plan, players: labels.map((label) => ({ ...players[0], label })) });
  expect(Object.keys(files)).toEqual(
    [
      "__/__/up",
      "_/etc/x",
      "C__x",
      "Mine",
      "mine-2",
      "_nul",
      "_-f",
      "a_csv/b",
      "a",
      "_(x)",
      "_3xa",
      "å".repeat(50),
      "_",
    ].map((stem) => `strategies-used/${stem}.csv`),
  );
});
