import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { kindsFound } from "../../../src/commands/check/audit/findings.ts";
import { checked, fixture, placesOf, summaryOf } from "./checking.ts";

test.each([
  ["spaced-and-coloured", [[1, 2, "total"]], "--fixed-ace"],
  ["hollow-suits", [[1, 1, "overdrawn"]], "--five-cards none"],
  ["boxed", [[2, 12, "winner"]], "--five-cards both"],
  [
    "swedish-suit-first",
    [
      [1, 2, "overdrawn"],
      [2, 10, "repeated_card"],
    ],
    null,
  ],
])("%s.txt", async (name, places, flags) => {
  const file = await checked(fs.readFileSync(`test/fixtures/printouts/${name}.txt`));
  expect([file.games, placesOf(file), file.explained_by]).toEqual([2, places, flags]);
});

test.each([
  ["name-above-hand", 2, "1 winner"],
  ["named-dealer", 1, "1 winner"],
  ["opening-deal", 2, ""],
  ["number-ranks", 2, "2 winner"],
  ["bust-line-dropped", 1, ""],
  ["heavy-heart", 1, "1 winner"],
  ["ten-as-t", 1, ""],
  ["seat-in-heading", 2, "2 repeated_card"],
  ["carried-pile", 2, "2 repeated_card,2 winner"],
  ["two-winners", 1, "1 winner"],
  ["other-seat-wins", 1, "1 winner"],
  ["harmless-lines", 3, ""],
  ["negations", 2, ""],
  ["windows-1252", 1, ""],
])("%s.txt has %i games, and the findings %j", async (name, games, findings) => {
  const file = await fixture(name);
  const found = [...new Set(file.findings.map(({ game, kind }) => `${game} ${kind}`))].join();
  expect([file.games, found, file.verdict]).toEqual([games, findings, findings ? "faults" : "passed"]);
});

test.each([
  "Spelare: ♥7 ♣E (21)\nGiven: ---\nSpelaren vinner!",
  "Anna has 9 ♠ and 5 ♥\nBank: K♣A♠9♦ (23) Bust\nAnna won",
  "It's player 1's turn\n9h 11s\nScore: 20\nDealer: [♥8, ♠E, ♠K] Count: 22\nResult: Player",
])("%j passes", async (text) =>
  expect(await checked(`${text}\n`)).toMatchObject({ verdict: "passed", games: 1, wins: 1 }),
);

test.each(["sample-games", "sample-round"])("the assignment's %s have no findings", async (name) => {
  expect(await checked(fs.readFileSync(`test/reference/${name}.txt`))).toMatchObject({
    findings: [],
    games_without_winner: 0,
  });
});

test.each([
  ["ace-annotated", 1, "doubtful", "unreadable"],
  ["both-sides-in-sentence", 1, "doubtful", "unreadable"],
  ["bottom-card", 2, "passed", ""],
  ["cut-off-after-deal", 0, "doubtful", ""],
  ["dealer-has-a-name", 2, "passed", ""],
  ["decomposed-letters", 2, "passed", ""],
  ["empty-dealer-wins-on-line", 1, "passed", ""],
  ["lone-ace-dealer", 1, "faults", "underdrawn"],
  ["lone-card-player", 2, "faults", "underdrawn"],
  ["name-in-windows-1252", 1, "faults", "winner"],
  ["name-is-a-word", 1, "passed", ""],
  ["named-seats", 2, "passed", ""],
  ["needs-forms", 0, "doubtful", "unreadable"],
  ["newest-card-first", 63, "doubtful", "overdrawn repeated_card"],
  ["number-as-no", 1, "passed", ""],
  ["numbered-persons-repeat", 2, "faults", "repeated_card"],
  ["object-dump", 1, "passed", ""],
  ["one-dealer-for-all", 3, "doubtful", "overdrawn"],
  ["only-players-bust-marked", 2, "passed", ""],
  ["round-cut-short", 54, "passed", ""],
  ["stack-trace", 1, "passed", ""],
  ["winner-as-heading", 3, "passed", ""],
  ["winner-listed-first", 3, "passed", ""],
  ["winner-on-hand-line", 1, "faults", "overdrawn"],
])("%s.txt has %i games, and is %s", async (name, games, verdict, kinds) => {
  const file = await fixture(name);
  expect([file.games, file.verdict, kindsFound(file.finding_counts).join(" ")]).toEqual([games, verdict, kinds]);
});

test("a pass says so if seats with no numbers were not compared", async () => {
  expect(summaryOf(await fixture("named-seats"))).toContain("but the seats' cards were not compared");
  expect(summaryOf(await fixture("bottom-card"))).not.toContain("compared");
});

test("code page 437's suits are read, and a line that another encoding spoils says how to save the file", async () => {
  const bytes = (text) => Buffer.from(text, "latin1");
  const old = await checked(bytes("\x8fsa: 10\x03 9\x04 (19)\nDealer: 8\x05 9\x06 (17)\n\x8fsa wins\n"));
  expect(old).toMatchObject({ games: 1, verdict: "passed" });
  const { findings } = await checked(bytes("Player: 10\xa7 9\xa8 (19)\n"));
  expect(findings).toMatchObject([{ kind: "unreadable", message: expect.stringMatching(/not UTF-8.*Save as/) }]);
});

describe("a sentence about winning", () => {
  const PLAYER_WINS = "Player 1: 10♥ 9♦ (19)\nDealer: 8♣ 9♠ (17)\n";
  const DEALER_WINS = "Player 1: 10♥ 7♦ (17)\nDealer: 10♣ 9♠ (19)\n";
  const verdictsFor = async (sentence) => [
    (await checked(`${PLAYER_WINS}${sentence}\n`)).verdict,
    (await checked(`${DEALER_WINS}${sentence}\n`)).verdict,
  ];

  test.each([
    "Player No 1 wins!",
    "Bank over 21 Player wins",
    "Player has more than the dealer, Player wins!",
    "Player 1 (19) wins over Dealer (17)",
    "Player 19 - Dealer 17: Player wins",
    "Player 1 is closest to 21 and wins",
    "Player 1 wins! (Player: 1, Dealer: 0)",
    "Game 3 won by Player 1",
    "You're the winner!",
    "Dealer does not win",
    "Spelare 1 vann över given",
  ])("%j gives the game to the player", async (sentence) => {
    expect(await verdictsFor(sentence)).toEqual(["passed", "faults"]);
  });

  test.each([
    "Dealer wins on 19 against the player's 17",
    "Dealer is the winner: Player 1 has less",
    "Dealer's 19 beats player's 17",
    "Player 1 did not beat the dealer",
    "Oh no, dealer wins",
    "Tyvärr vann given",
    "Spelaren vann inte",
  ])("%j gives the game to the dealer", async (sentence) => {
    expect(await verdictsFor(sentence)).toEqual(["faults", "passed"]);
  });

  test.each([
    "Player 1 has less than the dealer and loses",
    "Player 1 with less than dealer loses",
    "The dealer stole the player's win",
    "Winner for Player 1: Dealer",
    "Player 1 almost won",
    "Player 1 failed to win",
    "Player wins nothing",
    "Player wins 0 kr",
    "Player won: false",
    "Över spelaren vinner given",
  ])("%j gives it to nobody", async (sentence) => {
    expect(await verdictsFor(sentence)).toEqual(["doubtful", "doubtful"]);
  });
});
