import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { advise as adviseInBrowser } from "../../../src/commands/advise/advise.ts";
import { describeMoney } from "../../../src/commands/advise/own-figures.ts";
import { RANKS } from "../../../src/game/card.ts";
import { advise, InputError } from "../../../src/index.ts";
import { makeRules } from "../../../src/notation/house-rules.ts";
import { readPays } from "../../../src/options/read-pays.ts";
import { readCsv } from "../../helpers/cli.ts";
import { inProcess } from "../../helpers/in-process.ts";

const near = (text) => expect.closeTo(Number(text), 11);
const run = (line) => inProcess(line.split(" "));

test.each(readCsv("test/reference/stakes.csv"))("the gains with $pays (stakes.csv)", async (row) => {
  const pays = row.pays || undefined;
  expect(await advise({ pays })).toMatchObject({
    threshold: Number(row.best_threshold_against_16),
    gains: { perfect: near(row.perfect_player_against_16), threshold: near(row.its_gain) },
  });
  expect((await advise({ pays, player: 15 })).gains.perfect).toEqual(near(row.perfect_dealer_against_15));
  expect(await adviseInBrowser({ pays, hand: "7 8" })).toMatchObject({
    gains: { stand: near(row.stand_on_7_8), hit: near(row.hit_on_7_8) },
    advice: Number(row.stand_on_7_8) > Number(row.hit_on_7_8) ? "stand" : "hit",
  });
});

test.each([undefined, "21=2,tie=0"])("a document's payouts give the same document again, from %s", async (pays) => {
  const rules = { pack: 32, ties: "player", fiveCards: "none" };
  const advice = await advise({ rules, pays });
  expect(await advise({ rules, pays: advice.pays })).toEqual(advice);
});

describe("the list of payouts", () => {
  const even = { 21: 1, natural: 1, "five-cards": 1, tie: -1, "bank-natural": 1 };

  test.each([
    ["21=2", {}, { 21: 2, natural: 2 }],
    ["natural=1,21=2.5", {}, { 21: 2.5 }],
    [" Natural = 2 , TIE=−1, ", { ties: "player" }, { natural: 2 }],
    ["natural=2 tie=-0", {}, { natural: 2, tie: 0 }],
    ["five-cards=1", { fiveCards: "none", ties: "player" }, { tie: 1 }],
    [{ 21: "3", natural: undefined, tie: 0 }, {}, { 21: 3, natural: 3, tie: 0 }],
  ])("%j is read under %j", (option, rules, changes) => {
    expect(readPays(option, makeRules(rules))).toEqual({ ...even, ...changes });
  });

  test.each([
    ["", "takes names with amounts"],
    ["natural", "takes names with amounts"],
    ["21=1,5", "Write decimals with a point"],
    ["blackjack=2", 'no payout called "blackjack". The names are 21, natural, five-cards, tie and bank-natural'],
    [{ fiveCards: 2 }, 'no payout called "fiveCards"'],
    ["tie=0,Tie=0", "names tie twice"],
    ["21=0.5", 'from 1 to 10 for 21, not "0.5"'],
    ["natural=10.1", "from 1 to 10 for natural"],
    ["bank-natural=0", "from 1 to 10 for bank-natural"],
    ["natural=3:2", 'not "3:2"'],
    ["tie=", 'for tie, not ""'],
    ["tie=0.5", 'for tie, not "0.5"'],
    [{ natural: Number.NaN }, "from 1 to 10"],
    [{ tie: null }, "for tie"],
    ["five-cards=2", "the player does not win with five cards"],
  ])("%j is refused", async (pays, message) => {
    const error = await advise({ pays, rules: { fiveCards: "dealer" } }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(message);
  });

  test("goes on in a second --pays", async () => {
    const { stdout } = await run("advise --hand K,7 --pays 21=2 --pays tie=0 --json");
    expect(JSON.parse(stdout).pays).toEqual({ ...even, 21: 2, natural: 2, tie: 0 });
  });

  test.each(["sweep --pays tie=0", "equilibrium --pays=tie=0"])("is refused by %s", async (line) => {
    const stderr = `error: ${line.split(" ")[0]} does not take --pays. Only advise and evening do.\n`;
    expect(await run(line)).toMatchObject({ code: 2, stderr });
  });
});

describe("the summary", () => {
  test.each([
    [
      "",
      /This chart +\+5\.01\n.*stand on 16 +\+2\.43\n.* \+5\.02\n.*\n {2}You gain .*\nAt flat stakes you gain 5 per 100/,
    ],
    [
      " --player 15",
      /as dealer.*\n.*\n.*\n.*cards held +−0\.13\n {2}Their card.*\n {2}You gain +−16 .*\nAt flat stakes you lose 0\.14 of every 100 staked\./,
    ],
    [" --hand 7,8", /^Hit: it is better by 7\.3 for every 100 staked\.\n.*\n +Stand +−37\.6\n.* −30\.4 /],
  ])("of advise%s has gains in place of win rates, and is no longer", async (flags, expected) => {
    const { stdout } = await run(`advise${flags} --pays 21=1.5,natural=2,five-cards=3,tie=0`);
    expect(stdout).toMatch(expected);
    expect(stdout).toContain("21 pays 1.5, two-card 21 pays 2, five cards pay 3, a tie pays 0\n");
    expect(stdout.replace(/busts .*/, "")).not.toContain("%");
    expect(stdout.split("\n").length).toBeLessThanOrEqual((await run(`advise${flags}`)).stdout.split("\n").length);
  });

  test("says that it makes no difference when both actions lose the stake", async () => {
    const { stdout } = await run("advise --player 20 --hand K,6 --seen A,A,A,A,2,2,2,2 --pays tie=0");
    expect(stdout).toMatch(/^Stand or hit: it makes no difference\.\n.*\n +Stand +−100\.0\n/);
  });

  test("gives the dealer's own chances, while the document has the player's", async () => {
    const { stdout } = await run("advise --player 15 --hand 10,6");
    expect(stdout).toMatch(/^Stand: it is better.*\n.*\n +Stand +36\.7%\n +Hit.* 32\.6%/);
    expect((await advise({ player: 15, hand: "10 6" })).stand).toBeCloseTo(0.633, 3);
    expect((await run("advise --player 15")).stdout).toMatch(/chart +57\.22%.*gain 14 per.*at least\s56\.56%/s);
  });

  test.each([
    [
      "player",
      -0.128,
      "A",
      "lose 13 of every 100 staked. To break even, stake 24 times as much on an ace as on other cards.",
    ],
    [
      "player",
      -0.0797,
      "A 7 8",
      "lose 8 of every 100 staked. To break even, stake 6.7 times as much on A, 7 or 8 as on other cards.",
    ],
    ["player", 0.00134, "A 2 3 5 6 7 8", "gain 0.13 per 100 staked. Stake high on A, 2, 3 or 5-8."],
    ["player", -1e-7, "", "lose under 0.01 of every 100 staked. No first card favours you."],
    ["player", 1e-16, "7", "break even. Stake high on 7."],
    ["player", 1.234, RANKS.join(" "), "gain 123 per 100 staked. Stake high on any card."],
    ["dealer", -0.1, "", "gain 10 per 100 staked. No first card favours the player."],
    ["dealer", 0.1, "A", "lose 10 of every 100 staked. A player who stakes high on an ace gains more."],
  ])("tells the %s of a gain of %d, with the good first cards '%s'", (side, chart, good, sentences) => {
    const firsts = RANKS.map((card) => ({ card, gain: good.split(" ").includes(card) ? 0.125 : -0.25 }));
    const advice = { side, rules: makeRules({}), gains: { chart, by_first_card: firsts } };
    expect(describeMoney(advice, "money")).toBe(`At flat stakes you ${sentences}`);
  });

  test("warns a banker of the stakes at which the gain is gone, and suggests an evening that shows it", async () => {
    const { stdout } = await run("advise --rules tjugoett-home --pays natural=2,five-cards=2 --player 15");
    expect(stdout.replace(/\s+/g, " ")).toContain(
      "At flat stakes you gain 8.1 per 100 staked. But a player who stakes 4.2 times as much on A, 7 or 8 breaks even",
    );
    const suggested = /evening --player.*/.exec(stdout)[0].replace(/['"]/g, "");
    const { results } = JSON.parse((await run(`${suggested} --evenings 20k --seed 1 --json`)).stdout);
    expect(results.at(-1).mean).toBeLessThan(-5 * results.at(-1).std_error);
  });

  test("counts the cards that are left in the stake that breaks even", async () => {
    const advice = await advise({ seen: "A A A K" });
    const ratio = Number(/stake ([\d.]+) times/.exec(describeMoney(advice, "wins"))[1]);
    const gainAt = (high) =>
      advice.gains.by_first_card.reduce(
        (sum, { card, gain }) => sum + gain * ({ A: 1, K: 3 }[card] ?? 4) * (gain > 0 ? high : 1),
        0,
      );
    expect([gainAt(ratio) >= 0, gainAt(ratio - 1) < 0]).toEqual([true, true]);
  });
});

test("the pocket card and the saved chart are those for the payouts", async () => {
  const { cwd } = await run("advise --pays 21=2,five-cards=2 --out card --save-chart best.csv");
  const card = fs.readFileSync(path.join(cwd, "card/report.html"), "utf8").split("<body>")[1];
  expect(card).toMatch(
    /At flat stakes you lose 0\.59 of every 100 staked.*21 pays 2, five cards pay 2.*stand on 17<\/dt><dd>−1\.81.*21 pays 2, five cards pay 2/s,
  );
  expect(card).not.toContain("%");
  expect(fs.readFileSync(path.join(cwd, "best.csv"), "utf8")).toContain("hard 15,hit,hit,hit");
});
