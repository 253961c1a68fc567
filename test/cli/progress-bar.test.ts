import { afterEach, expect, test, vi } from "vitest";
import { ProgressBar, withProgress } from "../../src/cli/progress-bar.ts";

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

test("a sweep logs its games every ten seconds", async () => {
  const lines = await logged([0, 5, 10, 15], (work) => {
    const bar = new ProgressBar();
    work((share) => bar.update(share * 2000, 2000));
  });
  expect(lines).toEqual(["50% of 2,000 games, 10 s left\n"]);
});
