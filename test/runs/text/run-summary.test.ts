import path from "node:path";
import { expect, test } from "vitest";
import { runSummary } from "../../../src/runs/text/run-summary.ts";
import { madeUpRun, solveRun, sweepRun } from "../../helpers/runs.ts";
import { SHAPES } from "../../helpers/shapes.ts";

const commandLine = (command, args = []) => ["$", command, ...args].join(" ");
const summary = (run, context = {}) => runSummary(run, { colour: false, commandLine, pathIn: path.join, ...context });
const words = (run, context = {}) => summary(run, context).replace(/\s+/g, " ");

test.each(Object.entries(SHAPES))("fits 80 columns and has no holes: %s", (_, run) => {
  const text = summary(run(), { folder: "out", speed: { games: 1e9, seconds: 0.001, workers: 256 } });
  expect(text.split("\n").filter((line) => line.length > 80 && !line.startsWith("  $"))).toEqual([]);
  expect(text).not.toMatch(/NaN|undefined|null|Infinity/);
});

test("the answer comes first, then the replies, the check, the seed and the speed", () => {
  const speed = { games: 324e7, seconds: 2, workers: 2 };
  expect(words(SHAPES["the default grid"](), { folder: "out", speed })).toMatch(
    new RegExp(
      [
        "^The player's safest threshold: stand on 15 .* 42.98% ",
        "The dealer's safest threshold: stand on 16",
        "Dealer 13 14 15 16 17 18 19 20 21 Player 15 16 16 15 12 11 10 9 9 Wins 49.18% 47.23% 45.20% 42.98%",
        "advise --dealer 16 Rules default Played .* self-check passed Seed 7",
        "5 million deals a second, each played in all 324 cells",
      ].join(".*"),
    ),
  );
});

const shard = { index: 2, count: 8 };
const pair = { player: "15-16", dealer: 16 };

test.each([
  ["chase", () => solveRun({ player: "15-17", dealer: "16,chase" }), /against chase: stand on 16 .* 39\.17%/],
  ["house rules", () => solveRun({ ...pair, rules: { ties: "player" } }), /--ties player .* ties go to the player/],
  ["equals", () => solveRun({ player: "2-4", dealer: 17 }), /2, 3 and 4 are equal/],
  [
    "a close call",
    () => madeUpRun(pair, [100], [[44], [43]]),
    /too close to call: 15 or 16 .* at least [\d,]+ games to tell/,
  ],
  [
    "few blocks",
    () => madeUpRun({ ...pair, seats: 9 }, [100], [[396], [387]]),
    /With so few games, the intervals are wider/,
  ],
  [
    "a long shard in few groups",
    () => ({ ...madeUpRun(pair, [1e9], [[44e7], [43e7]]), shard }),
    /In one shard of so many, the intervals for the gaps/,
  ],
  ["a given pair", () => sweepRun({ player: 20, dealer: 16 }), /^Standing on 20, against 16: wins [\d.]+% \(exact\)/],
  [
    "both rates",
    () => ({
      ...madeUpRun({ player: 15, dealer: 16 }, [1000], [[417]]),
      exact: solveRun({ player: 15, dealer: 16 }).exact,
    }),
    /By the exact odds.* 42\.98% .* The simulation gave 417 wins in 1,000 games, or 42% \(95% interval 39% to 45%\)/,
  ],
  ["one next step", SHAPES["one cell"], /^[^$]*For the best strategy chart: \$ advise[^$]*$/],
  [
    "a close reply",
    () => sweepRun({ player: "10-21", dealer: "16-17", seats: 37 }, { blocks: 16, rounds: 4 }),
    /\(simulated, \? too close to call\).* 1\d\? .* at least [\d,]+ games a seat/,
  ],
  ["a small table", () => sweepRun({ ...pair, seats: 2 }), /lone player's odds.* \$ solve --player 15-16 --dealer 16/],
  ["a large table", SHAPES["37 seats"], /the seats win from \d+% \(seat \d+\) to/],
  [
    "wrong counts",
    () => ({ ...madeUpRun(pair, [100], [[90], [43]]), exact: solveRun(pair).exact }),
    /Self-check FAILED/,
  ],
  ["an unfinished sweep", SHAPES["no games"], /^PARTIAL RESULTS\..* 0 of 50 games .* \$ resume out /],
  ["a shard", () => ({ ...sweepRun(pair), shard }), /^PARTIAL RESULTS\..* shard 2 of 8.* \$ merge out /],
])("tells of %s", (_, run, pattern) => {
  expect(words(run(), { folder: "out" })).toMatch(pattern);
});

test("a table's speed is in games alone, since its cells share no deals", () => {
  const speed = { games: 148_000, seconds: 1, workers: 1 };
  expect(words(SHAPES["37 seats"](), { speed })).toContain("Speed 148,000 games a second (1 worker");
});

test("only our own colour reaches the terminal", () => {
  const solved = solveRun(pair);
  const run = { ...solved, players: solved.players.map((player) => ({ ...player, label: `\x1b[2J${player.label}` })) };
  expect(summary(run, { folder: "\x1b[2J" })).not.toContain("\x1b");
  expect(summary(run, { colour: true })).toContain("\x1b[1mThe player's");
});
