import { expect, test } from "vitest";
import { advise, play, report, solve, sweep } from "../../src/index.ts";
import { scratch } from "../helpers/cli.ts";

const fifteen = ({ total }) => total >= 15;

test("a function plays as the threshold that it spells out, and is asked once about each hand", async () => {
  const asked = [];
  const player = (hand) => asked.push(JSON.stringify(hand)) && fifteen(hand);
  const { cells } = await sweep({ player: [15, player], dealer: 16, games: 1e5, seed: 1 });
  expect(cells[1]).toEqual({ ...cells[0], player: "custom-2" });
  expect(asked).toContain('{"total":18,"soft":true,"cards":3}');
  expect(new Set(asked).size).toBe(asked.length);
});

test("the chart that advise returns wins what advise says, and is stored in full under its label", async () => {
  const { chart, chart_win_rate } = await advise();
  const out = scratch();
  const solved = await solve({
    player: [chart, { ...chart, label: "best" }],
    dealer: { label: "house", stands: ({ total }) => total >= 16 },
    out,
  });
  expect(solved.cells.map(({ player, dealer, win_rate }) => [player, dealer, win_rate])).toEqual([
    ["custom-1", "house", chart_win_rate],
    ["best", "house", chart_win_rate],
  ]);
  expect(await report(out)).toEqual(solved);
});

test("cards may come as arrays", async () => {
  expect(play({ cards: ["6c", "7h", "2c", "9h", "Js"], player: fifteen }).games[0].outcome).toBe("dealer_higher");
  expect(await advise({ hand: [7, "8"], seen: ["K", "K"] })).toEqual(await advise({ hand: "7 8", seen: "K K" }));
  await expect(advise({ hand: ["7", null] })).rejects.toThrow(/"null" is not a card/);
});

test.each([
  [() => "stand", /"custom-1" must return true \(stand\) or false \(hit\), but gave "stand" for hard 4/],
  [async () => true, /must return true/],
  [{ columns: [2], rows: { "hard 4": ["hit"] } }, /has no row for hard 5/],
  [{ columns: [3, 2], rows: {} }, /columns that do not fit/],
  [{ columns: [2], rows: { "hard 4": ["double"] } }, /must be a function, or a chart/],
  [{ label: "15", stands: fifteen }, /needs another label/],
  [[fifteen, { label: "custom-1", stands: fifteen }], /called "custom-1"/],
  [[[15]], /takes a threshold/],
])("the player %j is refused", async (player, message) => {
  await expect(solve({ player })).rejects.toThrow(message);
});

test.each([
  [{ games: 0 }, "`games` must be"],
  [{ rules: { fiveCards: 1 } }, "`fiveCards` must be"],
  [{ shard: "1/2" }, "`shard` needs `seed`"],
  [{ player: "--games.csv" }, "`player` names the strategy chart --games.csv"],
])("the library's refusal of %j names options", async (options, message) => {
  await expect(sweep(options)).rejects.toThrow(message);
});
