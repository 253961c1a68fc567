// Each claim that the verdict can make, held against the run's own figures and against the truth, over random runs.
import fc from "fast-check";
import { expect, test } from "vitest";
import { analyseRun } from "../../../src/runs/analysis/analysis.ts";
import { gridTable } from "../../../src/runs/text/summary-tables.ts";
import { describeSwitching, describeVerdict } from "../../../src/runs/text/verdict.ts";
import { sized } from "../../helpers/machine.ts";
import { readPlan } from "../../helpers/options.ts";
import { playedRun, playedRuns, solveRun } from "../../helpers/runs.ts";

const some = (...choices) => fc.shuffledSubarray(choices, { minLength: 1, maxLength: 4 });
const anyGrid = fc.record({
  player: some(3, 4, 12, 14, 15, 16, 18, 21),
  dealer: some(2, 4, 14, 15, 16, 17, 19, "chase"),
});
const anySize = fc.record({ blocks: fc.constantFrom(1, 9, 32), rounds: fc.constantFrom(2, 40, 1000) });

function checkClaims(run) {
  const analysis = analyseRun(run);
  const { cells, dealers, verdict, exact, playerReplies, dealerReplies } = analysis;
  const rate = (cell) => cell.exact ?? cell.estimate.value;
  const blind = cells.filter((cell) => dealers[cell.dealer].kind !== "chase");
  const along = (key, place) => blind.filter((cell) => cell[key] === place).map(rate);
  const seen = [];
  for (const finding of describeVerdict(analysis)) {
    const text = [...finding.claim, ...finding.details, ...(finding.isRepeat ? describeSwitching(analysis) : [])].join(
      " ",
    );
    if (finding.question.includes("chase")) {
      expect(text).toContain("sees the player's total");
      continue;
    }
    const choice = verdict[finding.side];
    const cell = cells[choice.cell];
    const [row, column] = [along("player", cell.player), along("dealer", cell.dealer)];
    const reply = finding.side === "player" ? dealerReplies[cell.player] : playerReplies[cell.dealer];
    if (text.includes("toughest")) {
      expect(rate(cell)).toBeCloseTo(finding.side === "player" ? Math.min(...row) : Math.max(...column), 12);
      expect(text.includes("in this run the toughest")).toBe(reply.tooClose.length > 0);
      if (finding.side === "player") expect(text.includes("who do not see")).toBe(blind.length < cells.length);
    }
    if (text.includes("Neither side gains")) {
      expect([Math.min(...row), Math.max(...column)]).toEqual([
        expect.closeTo(rate(cell), 12),
        expect.closeTo(rate(cell), 12),
      ]);
      expect([...playerReplies[cell.dealer].tooClose, ...dealerReplies[cell.player].tooClose]).toEqual([]);
      expect(text.includes("chase aside")).toBe(blind.length < cells.length);
    }
    if (text.includes("is exact")) expect(exact).toBe(true);
    if (text.includes("at least")) expect(choice.gamesToDecide).toBeGreaterThan(analysis.rounds);
    expect(text.includes("may be chance")).toBe(finding.open);
    seen.push(
      ...["in this run the toughest", "Neither side", "at least", "are equal", "who do not see"].filter((claim) =>
        text.includes(claim),
      ),
    );
  }
  return seen;
}

test("what the verdict says holds for the run's own figures", () => {
  const seen = new Set();
  const note = (run) => checkClaims(run).map((claim) => seen.add(claim)) && undefined;
  const simulated = (grid, seats, seed, size) => note(playedRun(readPlan({ ...grid, seats, seed }), size));
  fc.assert(fc.property(anyGrid, fc.constantFrom(1, 9), fc.nat(), anySize, simulated), { numRuns: sized(30, 80) });
  fc.assert(
    fc.property(anyGrid, (grid) => note(solveRun(grid))),
    { numRuns: 12 },
  );
  note(solveRun({ player: "14-16", dealer: "15-17,chase" }));
  expect(seen.size).toBe(5);
});

test.each([2, 5, 30, 100])("%i games seldom name a winner of a near tie", (rounds) => {
  const tries = sized(100, 300);
  const seeds = Array.from({ length: tries }, (_, seed) => seed);
  const analyses = (options) => playedRuns(readPlan(options), seeds, { blocks: 1, rounds }).map(analyseRun);
  const calls = analyses({ player: "15,16", dealer: 16, rules: { carryPile: true } }).filter(
    ({ verdict }) => verdict.player.tooClose.length === 0,
  );
  const most = rounds < 30 ? 0 : 0.05 * tries + 3.5 * Math.sqrt(tries * 0.05 * 0.95);
  expect(calls.length).toBeLessThanOrEqual(most);
});

test("a small grid is printed whole, and a large one is not", () => {
  expect(gridTable(analyseRun(solveRun({ player: "8,15", dealer: 15 }))).slice(2)).toEqual([
    "  Player 8   37.41%",
    "  Player 15  44.28%",
  ]);
  expect(gridTable(analyseRun(solveRun({ player: "8,15" })))).toEqual([]);
});
