import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { ProgressBar, withProgress } from "../../src/cli/progress-bar.ts";
import { createProgressListener } from "../../src/commands/sweep/watch.cli.ts";
import { inProcess } from "../helpers/in-process.ts";

afterEach(() => vi.restoreAllMocks());

/** What is logged while some work reports at these seconds of a made-up clock, which ends at 20. */
async function logged(seconds, watch) {
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  await watch((report) => {
    for (const second of seconds) {
      clock.mockReturnValue(1000 * second);
      report(second / 20);
    }
  });
  return write.mock.calls.map(([line]) => line);
}

test("exact work logs a line after two seconds, and then every ten", async () => {
  const lines = await logged([0, 1, 2, 5, 11, 15], (work) => withProgress({}, async (show) => work(show)));
  expect(lines).toEqual(["10% solved, 18 s left\n", "75% solved, 5 s left\n"]);
});

test("--quiet silences it", async () => {
  expect(await logged([0, 15], (work) => withProgress({ quiet: true }, async (show) => work(show)))).toEqual([]);
});

const watching = (watched, tell) => (work) => {
  const onProgress = createProgressListener(new ProgressBar(), watched);
  work((share) => onProgress(...tell(share)));
};

test.each([
  ["a sweep", { couldSettle: true }, (share) => [share * 2000, 2000], "25% of 2,000 games, 15 s left"],
  [
    "a sweep that settles",
    {},
    (share) => [share * 2000, 2000, 7],
    "25% of the way to 2,000 games, 7 cells still being played",
  ],
  ["a study", { isStudy: true }, (share) => [share * 8, 8], "run 3 of 8, 15 s left"],
])("%s words its own progress", async (_, watched, tell, line) => {
  expect(await logged([0, 1, 5, 10], watching(watched, tell))).toEqual([`${line}\n`]);
});

test("a fixed sweep that looks like taking over a minute says so once, early, and names --settle", async () => {
  const slow = (share) => [share * 100, 2000];
  const warnings = async (watched) =>
    (await logged([0, 1, 2, 3, 15], watching(watched, slow))).filter((line) => line.includes("--settle"));
  expect(await warnings({ couldSettle: true })).toEqual([expect.stringMatching(/^This will take about 7 min\./)]);
  vi.restoreAllMocks();
  expect(await warnings({})).toEqual([]);
});

test.each([
  ["play", ["--games", "5000", "--seed", "1"], /000 of 5,000 games/m],
  ["compare", ["lone", "table"].map((name) => path.resolve("test/fixtures/format-1", name)), /reading run/],
])("%s shows its progress when it takes long", async (command, args, line) => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => (now += 3000));
  expect((await inProcess([command, ...args])).stderr).toMatch(line);
});
