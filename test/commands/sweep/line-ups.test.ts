import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { merge, play, report, resume, solve, sweep } from "../../../src/index.ts";
import { readCsv, scratch } from "../../helpers/cli.ts";
import { inProcess } from "../../helpers/in-process.ts";
import { readPlan } from "../../helpers/options.ts";
import { zLimit, zOf } from "../../helpers/plans.ts";
import { chartText } from "../../helpers/runs.ts";

const careful = ({ total }) => total >= 12;

test.each([
  ["8,15", ["8/15"], 2],
  ["19x21, 15", ["19x21/15"], 20],
  [[8, 15, careful, careful], ["8/15/custom-1/custom-1"], 4],
  [["8", "15"], ["8/15"], 2],
  [["8,15", "2X15", "8,15"], ["8/15", "2x15"], 2],
  [[["15"], ["16"]], ["15", "16"], 1],
])("the line-up %j makes the rows %j at %i seats", (lineup, labels, seats) => {
  const plan = readPlan({ lineup });
  expect([plan.players.map(({ label }) => label), plan.seats]).toEqual([labels, seats]);
});

test.each([
  [{ lineup: "8,15", player: 15 }, /`player` or `lineup`, not both/],
  [{ lineup: "8,15", seats: 3 }, /has 2 seats, but `seats` is "3"/],
  [{ lineup: ["8,15", "3x15"] }, /the same number of seats each time, not 2 and 3/],
  [{ lineup: "37x15,8" }, /38 seats, but these rules allow 37/],
  [{ lineup: "99999999999x15" }, /these rules allow 37/],
  [{ lineup: "8,,15" }, /one strategy for each seat.*not ""/],
  [{ lineup: "0x8,15" }, /not "0x8"/],
  [{ lineup: "8,12-14" }, /not "12-14"/],
  [{ lineup: "8,chase" }, /Only the dealer can chase/],
  [{ lineup: "8,2xnone.csv" }, /`lineup` names the strategy chart none.csv/],
  [{ lineup: "19x21/15" }, /commas between the seats: write 19x21,15/],
  [{ lineup: [] }, /needs a strategy for each seat/],
])("%j is refused", (options, message) => {
  expect(() => readPlan(options)).toThrow(message);
});

test("each seat plays by its own strategy", () => {
  const { games, player } = play({ lineup: "8,15", cards: "6c 6d 3c 9h 9s 3d 9d Kh 7s" });
  expect([player, games.map((game) => game.player.total)]).toEqual(["8/15", [9, 18]]);
});

test("at a table too small to reach the reshuffle, each seat has its own strategy's exact odds", async () => {
  const rules = "tjugoett-home";
  const { by_seat, cells } = await sweep({
    lineup: [[8, 21, careful, 15], "3x18,4"],
    dealer: "16,chase",
    rules,
    games: "500k",
    seed: 1,
  });
  const exact = await solve({ player: [careful, 4, 8, 15, 18, 21], dealer: "16,chase", rules });
  expect(by_seat.slice(0, 4).map(({ strategy }) => strategy)).toEqual(["8", "21", "custom-1", "15"]);
  for (const { strategy, dealer, wins, games } of by_seat) {
    const { win_rate } = exact.cells.find((cell) => cell.player === strategy && cell.dealer === dealer);
    expect(zOf(wins, games, win_rate)).toBeLessThan(zLimit(by_seat.length));
  }
  expect(cells[0].wins).toBe(by_seat.slice(0, 4).reduce((wins, seat) => wins + seat.wins, 0));
});

test("shards of line-ups under later rules merge, extend and report to the whole run's bytes", async () => {
  const [a, b, joined, whole] = [scratch(), scratch(), scratch(), scratch()];
  const options = { lineup: ["9x21,15", "10x15"], dealer: 17, rules: "ochko", seed: 2, games: 5000 };
  await sweep({ ...options, shard: "1/2", out: a });
  await sweep({ ...options, shard: "2/2", out: b });
  await merge([b, a], { out: joined });
  await resume(joined, { games: 9000 });
  await sweep({ ...options, games: 9000, out: whole });
  await report(whole);
  const read = (folder) =>
    ["run.json", "sweep.csv", "seats.csv"].map((file) => fs.readFileSync(path.join(folder, file), "utf8"));
  expect(read(joined)).toEqual(read(whole));
});

test("the flag takes charts, and seats.csv has each seat's strategy", async () => {
  const cwd = scratch();
  fs.writeFileSync(path.join(cwd, "mine.csv"), chartText(15, 18));
  const args = "sweep --lineup 8,2xmine.csv --lineup 3x15 --dealer 16 --games 1000 --out run".split(" ");
  expect((await inProcess(args, { cwd })).code).toBe(0);
  const rows = readCsv(cwd, "run", "seats.csv");
  expect(Object.keys(rows[0]).slice(-2)).toEqual(["strategy", "reshuffles"]);
  expect(rows.map(({ player, strategy }) => `${player} ${strategy}`).slice(0, 4)).toEqual([
    "8/2xmine 8",
    "8/2xmine mine",
    "8/2xmine mine",
    "3x15 15",
  ]);
});
