import { describe, expect, test } from "vitest";
import { analyseRun } from "../../../src/runs/analysis/analysis.ts";
import { runResult } from "../../../src/runs/result/run-result.ts";
import { madeUpRun, solveRun, sweepRun } from "../../helpers/runs.ts";

const GROUPS = Array(32).fill(10_000);

/** Wins by group around a mean. Against a steady cell, a wobble of 56 gives a gap's standard error of 10 a group. */
const around = (wins, wobble = 0) => GROUPS.map((_, group) => wins + (group % 2 ? wobble : -wobble));

const verdictOf = (options, cells) => runResult(madeUpRun(options, GROUPS, cells)).verdict;

describe("with exact figures", () => {
  // From exact-grid.csv.
  test("the default grid's verdict is 15 and 16, and 16 against chase", () => {
    expect(runResult(solveRun({ dealer: "4-21,chase" })).verdict).toMatchObject({
      player: { strategy: "15", dealer: "16", win_rate: expect.closeTo(0.429806, 6), equal: [] },
      dealer: { strategy: "16", player: "15", win_rate: expect.closeTo(0.429806, 6) },
      chase: { strategy: "16", dealer: "chase", win_rate: expect.closeTo(0.39166, 6) },
    });
  });

  test("they decide, however the games fell", () => {
    const run = madeUpRun({ player: "15-16", dealer: 16 }, GROUPS, [around(4200), around(4400)]);
    const result = runResult({ ...run, exact: solveRun({ player: "15-16", dealer: 16 }).exact });
    expect(result.verdict.player).toMatchObject({ strategy: "15", win_rate: 0.42, too_close_to_call: [] });
    expect(result.contenders[1]).toMatchObject({ player: "16", best: "15", gap: -0.02 });
    expect(result.self_check.passed).toBe(false);
  });

  test("the same odds are equal", () => {
    expect(runResult(solveRun({ player: "2-4", dealer: 17 })).verdict.player.equal).toEqual(["3", "4"]);
  });

  test("chase alone leaves no other verdict", () => {
    expect(runResult(solveRun({ player: "15-16", dealer: "chase" })).verdict).toMatchObject({
      player: null,
      dealer: null,
    });
  });
});

describe("by simulation alone", () => {
  test("each side takes its best worst case, not the highest cell, and the two need not meet", () => {
    const cells = [around(7000), around(4000), around(4300), around(4600)];
    expect(verdictOf({ player: "15-16", dealer: "16-17" }, cells)).toMatchObject({
      player: { strategy: "16", dealer: "16", win_rate: 0.43, too_close_to_call: [], games_to_settle: null },
      dealer: { strategy: "17", player: "16", win_rate: 0.46, too_close_to_call: [] },
    });
  });

  test("a lead of 2.5 standard errors beats one rival, but not one of ten", () => {
    const close = [around(4325, 56), around(4300)];
    expect(verdictOf({ player: "10-11", dealer: 16 }, close).player.too_close_to_call).toEqual([]);
    const many = [...close, ...Array(9).fill(around(3000))];
    expect(verdictOf({ player: "10-20", dealer: 16 }, many).player.too_close_to_call).toEqual(["11"]);
  });

  test("a leader must beat the rival's worst case against every opponent", () => {
    const cells = [around(4310), around(4312, 560), around(4300), around(5000)];
    expect(verdictOf({ player: "15-16", dealer: "16-17" }, cells).player.too_close_to_call).toEqual(["16"]);
  });

  test.each([
    ["one standard error", 10, 3_000_000], // 320,000 × (2.04 + 0.84)², rounded up
    ["nothing, which counts as half of one", 0, 20_000_000],
  ])("the games that would settle a lead of %s", (_, lead, games) => {
    const { player } = verdictOf({ player: "15-16", dealer: 16 }, [around(4300 + lead, 56), around(4300)]);
    expect(player).toMatchObject({ too_close_to_call: ["16"], games_to_settle: games });
  });

  test("strategies that play alike are equal, never too close", () => {
    const result = runResult(sweepRun({ player: "3-4,21", dealer: 17, seats: 12 }));
    expect(result.verdict.player).toMatchObject({ strategy: "3", equal: ["4"], too_close_to_call: [] });
    expect(result.contenders[1]).toMatchObject({ player: "4", gap: 0, ci_low: 0, ci_high: 0 });
  });

  test("all dealers are equal against a player who never stands", () => {
    const { verdict } = runResult(sweepRun({ player: 21, dealer: "15-17", seats: 2 }));
    expect(verdict.dealer).toMatchObject({ equal: ["16", "17"], too_close_to_call: [] });
  });

  test("no games give no verdict and no estimates", () => {
    const analysis = analyseRun(madeUpRun({ player: 15, dealer: 16, seats: 2 }, [], [[]]));
    expect(analysis.verdict).toEqual({ player: null, dealer: null, chase: null });
    expect(analysis.cells[0]).toMatchObject({
      estimate: null,
      gap: null,
      seats: [{ estimate: null }, { estimate: null }],
    });
  });
});
