import fs from "node:fs";
import { expect, test } from "vitest";
import { play } from "../../../src/index.ts";
import { start, tjugoett } from "../../helpers/cli.ts";
import { inProcess } from "../../helpers/in-process.ts";

const sample = (name) => fs.readFileSync(`test/reference/${name}`, "utf8");
const cardsIn = (text) => text.match(/\w+[♣♦♥♠]/g);

test.each(sample("sample-games.txt").trimEnd().split("\n\n"))("the sample game %j", async (game) => {
  expect(await inProcess(["play", "--cards", cardsIn(game).join(" ")])).toMatchObject({
    code: 0,
    stdout: `${game}\n`,
    stderr: "",
  });
});

test("the sample round, where first cards go round the table", async () => {
  const round = sample("sample-round.txt");
  const games = round.split("\n\n").map(cardsIn);
  const cards = [...games.map((game) => game[0]), ...games.flatMap((game) => game.slice(1))];
  expect((await inProcess(["play", "--seats", "3", "--cards", cards.join(",")])).stdout).toBe(round);
});

test("the colons line up at a seat with two digits", async () => {
  expect((await inProcess(["play", "--seats", "10"])).stdout).toMatch(/\nPlayer #10: .*\nDealer {4}: .*\n.* wins!\n$/);
});

test("a drawn seed is shown, and repeats the games", async () => {
  const first = await inProcess(["play", "--games", "5"]);
  const again = await inProcess(["play", "--games", "5", "--seed", /^Seed: (\d+)\n/.exec(first.stderr)[1]]);
  const wins = first.stdout.match(/^Player wins!/gm)?.length ?? 0;
  expect(again).toMatchObject({
    stdout: first.stdout,
    stderr: `The player won ${wins} of 5 games, ${wins * 20}.0%.\n`,
  });
});

test("a notice says when the deal needs more cards than were named", async () => {
  const { stdout, stderr } = await inProcess(["play", "--cards", "2c 3c"]);
  expect(stdout).toMatch(/^Player #1: 2♣ 3♣ /);
  expect(stderr).toMatch(/needed \d+ cards and --cards named 2; the rest came at random/);
});

test.each([false, true])("named cards go on into the next round (carried pile: %s)", (carryPile) => {
  const { games } = play({ cards: "Kc Qc Kd Qd", games: 2, rules: { carryPile } });
  expect(games.map((game) => game.player.cards)).toEqual([
    ["K♣", "Q♣"],
    ["K♦", "Q♦"],
  ]);
});

test("--json prints what the library returns", async () => {
  const { stdout } = await tjugoett([
    "play",
    "--seed",
    "3",
    "--seats",
    "2",
    "--games",
    "2",
    "--dealer",
    "chase",
    "--decks",
    "2",
    "--json",
  ]);
  expect(JSON.parse(stdout)).toEqual(play({ seed: 3, seats: 2, games: 2, dealer: "chase", rules: { decks: 2 } }));
});

test.each([
  { decks: 2 },
  { ace: 11 },
  { courts: [1, 1, 1] },
  { ties: "player" },
  { fiveCards: "none" },
  { dealerMinCards: 1 },
  { carryPile: true },
])("%j changes the games", (rules) => {
  const options = { seed: 1, games: 500, player: 18, dealer: 12 };
  expect(play({ ...options, rules }).games).not.toEqual(play(options).games);
});

test("a closed pipe ends quietly", async () => {
  const { child, ended } = start(["play", "--games", "1e12", "--seed", "1"]);
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await ended).toMatchObject({ code: 0, stderr: "" });
});
