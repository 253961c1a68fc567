import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { report, resume, solve, sweep } from "../../src/index.ts";
import { scratch } from "../helpers/cli.ts";
import { withCores } from "../helpers/machine.ts";

const TABLE = { player: "8,14-16", dealer: "15-17", seats: 20, seed: 3, settle: "0.15%" };
const filesIn = (folder) =>
  ["run.json", "sweep.csv", "contenders.csv", "seats.csv"].map((file) =>
    fs.readFileSync(path.join(folder, file), "utf8"),
  );

withCores(2);
const racing = [];
const whole = await sweep({
  ...TABLE,
  workers: 2,
  out: scratch(),
  onProgress: (_played, _games, cells) => racing.push(cells),
});

test("games go only to the cells that can change an answer", () => {
  expect(whole).toMatchObject({ settled: true, complete: true, tolerance: 0.0015 });
  const gamesOf = (player, dealer) =>
    whole.cells.find((cell) => cell.player === player && cell.dealer === dealer).games;
  expect(gamesOf("8", "15")).toBe(32 * 512 * 20);
  expect(gamesOf("15", "16")).toBeGreaterThan(4 * gamesOf("8", "15"));
  expect(racing[0]).toBe(12);
  expect(racing).toEqual(racing.toSorted((a, b) => b - a));
  const { ci_low, ci_high } = whole.verdict.player;
  const { too_close_to_call, within_tolerance, strategy } = whole.best_replies[1];
  expect((ci_high - ci_low) / 2).toBeLessThan(0.0015);
  expect([too_close_to_call, [strategy, ...within_tolerance]]).toEqual([[], expect.arrayContaining(["15", "16"])]);
});

test("a cell counts what a fixed sweep of its length counts, and a gap rests on the blocks that both cells played", async () => {
  const fixed = await sweep({ ...TABLE, settle: false, games: 32 * 512 });
  expect(fixed).toMatchObject({ settled: false, tolerance: null });
  expect(whole.cells[0]).toEqual(fixed.cells[0]);
  expect(whole.contenders[0]).toEqual(fixed.contenders[0]);
});

test("one worker, stopped again and again, ends on the same bytes", async () => {
  const out = scratch();
  const stopping = () => {
    const stopper = new AbortController();
    let steps = 0;
    return { workers: 1, signal: stopper.signal, onProgress: () => ++steps === 9 && stopper.abort() };
  };
  expect(await sweep({ ...TABLE, out, ...stopping() })).toMatchObject({ settled: false, complete: false });
  await expect(resume(out, { games: 1e9 })).rejects.toThrow(/`games` does not go with a sweep that settles/);
  for (const work of [stopping(), stopping()]) expect((await resume(out, work)).complete).toBe(false);
  await resume(out);
  expect(filesIn(out)).toEqual(filesIn(whole.folder));
  expect(await report(out)).toEqual({ ...whole, folder: out });
});

test.each([
  ["a stage's cell", (run) => run.stages[1].cells.reverse()],
  ["a stage's wins", (run) => run.stages[0].groupWins[0][0]++],
  ["a stage", (run) => run.stages.pop()],
  ["the tolerance", (run) => delete run.tolerance],
])("a run.json is refused if %s was tampered with", async (_, damage) => {
  const [run, folder] = [JSON.parse(filesIn(whole.folder)[0]), scratch()];
  damage(run);
  fs.writeFileSync(path.join(folder, "run.json"), JSON.stringify(run));
  await expect(report(folder)).rejects.toThrow(/is not a valid run/);
});

test.each([1, 6])("exact odds settle %i seats in the first stage", async (seats) => {
  const grid = { player: "15-16", dealer: 16 };
  const { verdict, settled, cells } = await sweep({ ...grid, seats, settle: true, out: scratch() });
  expect([settled, verdict.player.strategy]).toEqual([true, "15"]);
  expect(cells.map((cell) => cell.exact_win_rate)).toEqual((await solve(grid)).cells.map((cell) => cell.win_rate));
  expect(cells[0].games).toBe(32 * (seats === 1 ? 65_536 : 2048 * 6));
});

test.each([
  [{ games: 5 }, /`settle` does not go with `games`: it finds out/],
  [{ precision: "1%" }, /does not go with `precision`: /],
  [{ shard: "1/2", seed: 1 }, /does not go with `shard`: each stage needs/],
  [{ settle: "much" }, /`settle` must be above 0/],
  [{ settle: 1e-9 }, /`settle` must be at least 0.001%/],
])("settling with %j is refused", async (options, message) => {
  await expect(sweep({ settle: true, ...options })).rejects.toThrow(message);
});
