import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { testShuffle } from "../../../src/commands/check/audit/first-cards.ts";
import { DrawPile } from "../../../src/game/draw-pile.ts";
import { getFacts } from "../../../src/game/facts.ts";
import { DEFAULT_RULES } from "../../../src/game/rules.ts";
import { Table } from "../../../src/game/table.ts";
import { solve } from "../../../src/index.ts";
import { gameText, playedGame } from "../../../src/notation/printout.ts";
import { Random } from "../../../src/support/random.ts";
import { checked, fixture, played, printed, summaryOf, textOf } from "./checking.ts";

describe("what a printout did not try", () => {
  test("is named in its first line, with the games that it would take", async () => {
    const file = await checked(fs.readFileSync("test/fixtures/printouts/harmless-lines.txt"));
    expect(file.not_seen).toEqual([
      "ace_high",
      "ace_low",
      "two_aces",
      "player_21",
      "dealer_21",
      "dealer_bust",
      "tie",
      "reshuffle",
    ]);
    expect(summaryOf(file)).toMatch(
      /^f: no findings in 3 games, but no game had a high ace, .* a tie or a reshuffle About \d+ games/,
    );
  });

  test("takes about as many games as the exact odds say", async () => {
    const file = await checked(printed({ games: 2000, dealer: 16 }).replace(/Player #1: (\S+ ){5}.*\n.*\n.*/g, ""));
    const [{ player_five_cards: chance }] = (await solve({ player: 15, dealer: 16 })).cells;
    expect(file.not_seen).toEqual(["five_cards", "reshuffle"]);
    expect(Math.abs(Math.log((file.games_to_see * chance) / 3))).toBeLessThan(0.4);
  });

  test.each([[{}], [{ fixedAce: true }], [{ fiveCards: "none" }]])(
    "is nothing for a long one under %j",
    async (rules) => {
      expect((await checked(printed({ games: 200, seats: 20, rules }), rules)).not_seen).toEqual([]);
    },
  );
});

describe("the diagnosis", () => {
  test("names a rule for one kind of finding while others remain", async () => {
    const file = await fixture("carried-pile");
    expect([file.explained_by, file.kinds_explained_by.repeated_card]).toEqual([null, "--carry-pile"]);
    expect(summaryOf(file)).toContain(
      "With --carry-pile there would be no findings of the kind “A card that comes too often”. That is based on 1 finding only",
    );
  });

  test("knows an ace that never counts high from one that counts 11", async () => {
    const low = await checked("Player: 7♣ A♥ 9♦ (17)\nDealer: 10♠ 8♦ (18)\nDealer wins");
    expect([low.explained_by, low.ace_never_high]).toEqual(["--ace 11", true]);
    expect(summaryOf(low)).toContain("No ace is seen to count high");
    expect(summaryOf(low)).not.toContain("--ace 11");
    expect((await checked(printed({ games: 300, rules: { ace: 11 } }))).ace_never_high).toBe(false);
  });

  test("knows a program that deals each seat's first card only at its turn", async () => {
    const { games } = played({ games: 20, rules: { carryPile: true } });
    const { findings } = await checked(
      textOf({ seats: 20, games: games.map((game) => ({ ...game, seat: game.round })) }),
    );
    expect(findings.length).toBeGreaterThan(0);
    for (const { message } of findings)
      expect(message).toContain("every seat must get its first card before any seat plays");
  });
});

test.each([
  [{ ties: "player" }, "--ties player"],
  [{ fiveCards: "none" }, "--five-cards none"],
  [{ ace: 11 }, "--ace 11"],
  [{ courts: [10, 10, 10] }, "--courts 10,10,10"],
  [{ twoAces: "both" }, "--two-aces both"],
  [{ fixedAce: true }, "--fixed-ace"],
  [{ decks: 2 }, "--decks 2"],
  ["ochko", "--rules ochko"],
  [{ ace: 11, ties: "player" }, null],
])("games played under %j are explained by %s", async (rules, flags) => {
  expect((await checked(printed({ rules, games: 1500, player: 17 }))).explained_by).toBe(flags);
});

describe("what the program does", () => {
  test("has its thresholds, and the exact rate that they give", async () => {
    const file = await checked(printed({ games: 600, dealer: 16 }));
    expect([file.player.thresholds, file.dealer.thresholds]).toEqual([[15], [16]]);
    expect(file.exact_win_rate).toBeCloseTo(0.429806, 6);
  });

  test("may be to chase", async () => {
    const file = await checked(printed({ games: 600, player: 16, dealer: "chase" }));
    expect(file.dealer).toMatchObject({ thresholds: [], chases: true });
    expect(file.exact_win_rate).toBeCloseTo(0.39166, 6);
  });

  test.each([
    ["too few games", { games: 2 }],
    ["a table that reshuffles", { games: 30, seats: 20 }],
    ["seats that play differently", { games: 300, lineup: "12,18" }],
  ])("has no exact rate with %s", async (_, options) => {
    expect((await checked(printed(options))).exact_win_rate).toBeNull();
  });

  test("may fit no threshold", async () => {
    const file = await checked("Player: 9♣ 8♣ 4♣ (21)\nPlayer: 9♣ 5♣ (14)\nDealer: K♣ 8♣ (21)");
    expect(summaryOf(file)).toContain("no threshold fits: it hit on 17 (line 1) and stood on 14 (line 2)");
  });
});

describe("the shuffle", () => {
  const { pack } = getFacts(DEFAULT_RULES);
  const random = Random.fromSeed(1);

  /** With `extra` 0 this is the common slip, under which no card stays in its place. */
  function shuffledWith(extra, rounds) {
    const shuffle = ([...cards]) => {
      for (let last = cards.length - 1; last > 0; last--) {
        const other = random.below(last + extra);
        [cards[last], cards[other]] = [cards[other], cards[last]];
      }
      return cards;
    };
    const table = new Table(
      DEFAULT_RULES,
      () => "stand",
      () => new DrawPile(pack, shuffle),
    );
    return Array.from({ length: rounds }, () => gameText(playedGame(table.playRound()[0], 1, 1), 1)).join("\n");
  }

  test.each([
    [1, 1200, "even"],
    [0, 1200, "uneven"],
    [1, 400, "cannot_tell"],
    [0, 400, "cannot_tell"],
  ])("of random() * (i + %i) over %i rounds is %s, and no finding", async (extra, rounds, verdict) => {
    const { shuffle, findings } = await checked(shuffledWith(extra, rounds));
    expect([shuffle.verdict, findings]).toEqual([verdict, []]);
    if (verdict === "uneven") expect(shuffle.card).toMatchObject({ name: String(pack[0]), times: 0 });
  });

  const countsOf = (count) => new Map(pack.map((card, index) => [String(card), count(index)]));

  test("that is left out shows in a few rounds", () => {
    expect(
      testShuffle(
        countsOf((index) => (index === 7 ? 10 : 0)),
        1,
      ).verdict,
    ).toBe("uneven");
  });

  test("is uneven if all cards are a little off", () => {
    expect(
      testShuffle(
        countsOf((index) => (index % 2 ? 120 : 80)),
        1,
      ).verdict,
    ).toBe("uneven");
  });

  test("takes more rounds among more files", () => {
    const counts = countsOf((index) => (index === 0 ? 0 : 10));
    expect([1, 100].map((files) => testShuffle(counts, files).verdict)).toEqual(["uneven", "cannot_tell"]);
  });

  test("is seldom called uneven when it is fair", () => {
    const verdicts = Array.from({ length: 2000 }, () => {
      const times = Array(pack.length).fill(0);
      for (let round = 0; round < 600; round++) times[random.below(pack.length)]++;
      return testShuffle(
        countsOf((index) => times[index]),
        1,
      ).verdict;
    });
    // At most 20 are expected, and over 35 would come about once in a thousand seeds.
    expect(verdicts.filter((verdict) => verdict !== "even").length).toBeLessThanOrEqual(35);
  });
});

test("the hint for the dealer's five cards names the course's later version", async () => {
  expect(summaryOf(await fixture("boxed"))).toMatch(/With --five-cards both .* 1dv025/);
});
