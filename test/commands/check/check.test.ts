import fs from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { testShuffle } from "../../../src/commands/check/audit/first-cards.ts";
import { checkPrintouts } from "../../../src/commands/check/check.ts";
import { checkSummary } from "../../../src/commands/check/check-summary.ts";
import { playResult, startDealing } from "../../../src/commands/play/play.ts";
import { DrawPile } from "../../../src/game/draw-pile.ts";
import { getFacts } from "../../../src/game/facts.ts";
import { DEFAULT_RULES } from "../../../src/game/rules.ts";
import { maxSeats } from "../../../src/game/seat-limit.ts";
import { Table } from "../../../src/game/table.ts";
import { solve } from "../../../src/index.ts";
import { makeRules } from "../../../src/notation/house-rules.ts";
import { gameText, playedGame } from "../../../src/notation/printout.ts";
import { NO_FILES } from "../../../src/options/user-files.ts";
import { Random } from "../../../src/support/random.ts";
import { anyDealer, anyPlayer, anyRules } from "../../helpers/arbitraries.ts";
import { sized } from "../../helpers/machine.ts";

const checked = async (text, rules = undefined) =>
  (await checkPrintouts([{ file: "f", text }], rules ? makeRules(rules) : DEFAULT_RULES)).files[0];
const placesOf = ({ findings }) => findings.map(({ game, line, kind }) => [game, line, kind]);
const played = (options) => playResult(startDealing({ seed: 1, ...options }, NO_FILES));
const textOf = ({ games, seats }) => games.map((game) => gameText(game, seats)).join("\n\n");
const printed = (options) => textOf(played(options));
const summaryOf = (file) =>
  checkSummary({ rules: DEFAULT_RULES, files: [file] }, { colour: false }).replace(/\s+/g, " ");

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

const fixture = (name) => checked(fs.readFileSync(`test/fixtures/printouts/${name}.txt`));

test.each([
  ["name-above-hand", 2, "1 winner"],
  ["hand-in-narration", 1, ""],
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

describe("a faulty game among right ones never passes", () => {
  const around = (lines) => `${printed({ games: 2 })}\n\n${lines.join("\n")}\n\n${printed({ games: 2, seed: 2 })}`;
  const FAULTY = [
    ["Player #1: 9♣ 10♥ (19)", "Dealer: 10♠ 8♦ (18)", "Dealer wins!"],
    ["Player #1: 9♣ 8♥ (17)", "Dealer: 10♠ 8♦ (18)", "Player wins!"],
    ["Player #1: K♠ Q♥ (25)", "Dealer: -", "Player wins!"],
    ["Player #1: 7♣ A♥ 9♦ (17)", "Dealer: 10♠ 8♦ (18)", "Dealer wins!"],
    ["Player #1: 9♣ 8♥ (17)", "Dealer: 9♣ 10♦ (19)", "Dealer wins!"],
  ];
  const word = fc.constantFrom("Otter", "Spieler", "", "Deck", "Hand", "Total", "Round 3", "x y z w", "玩家", "if");
  const rewording = fc.oneof(
    word.map((to) => (line) => line.replace(/Player( #1)?|Dealer/, to)),
    fc.constant((line) => line.replace(/Player( #1)?/, "you").replace("Dealer", "The bank")),
    fc
      .constantFrom("", " ", " has ", " draws ", " ->", " left ", " bets ", ":\n", " = ", " plays ")
      .map((to) => (line) => line.replace(": ", to)),
    fc
      .constantFrom("?", "\ufffd", "*", " of Cups", "🂡", "undefined")
      .map((to) => (line) => line.replace(/[♣♥♠♦]/g, to)),
    fc
      .constantFrom("gewinnt", "takes it", "is the winner", "wins 10", "wins: 1", "won", "triumphs")
      .map((to) => (line) => line.replace("wins", to)),
    fc
      .constantFrom("", "\n$1", "[$1]", "= $1", "($1 points)", "(-$1)", "($1.5)")
      .map((to) => (line) => line.replace(/\((\d+)\)/, to)),
    fc.constantFrom("> ", "[12:00] ", "Game 4: ", "* ").map((start) => (line) => start + line),
    fc.constant((line) => line.toUpperCase()),
  );

  test("however its lines are reworded", async () => {
    const holds = async (game, changes) => {
      const lines = [...game];
      for (const [place, change] of changes) lines[place] = change(lines[place]);
      // A game of which no line shows a card or a winner is out of any reader's sight.
      fc.pre(/[♣♥♠♦]/.test(lines[0]) || /^(Player( #1)?|Dealer) wins!$/.test(lines[2]));
      expect((await checked(around(lines))).verdict, lines.join("\n")).not.toBe("passed");
    };
    const changes = fc.array(fc.tuple(fc.nat(2), rewording), { maxLength: 5 });
    await fc.assert(fc.asyncProperty(fc.constantFrom(...FAULTY), changes, holds), { numRuns: sized(300, 3000) });
  });

  test.each([
    ["Player: K♠ Q♥ (25) BUSTED!\nDealer: -", "Dealer wins!", "Player takes the pot", 0],
    ["Player: 9♠ 8♥ (17)\nDealer: K♣ Q♦ (25) BUSTED!", "Player wins!", "Dealer triumphs", 1],
  ])("when the wrong winner follows a bust in unknown words: %j", async (hands, right, wrong, wins) => {
    const others = hands.replace("♥", "♣");
    const file = await checked(`${hands}\n${wrong}\n\n${others}\n${right}`);
    expect(file).toMatchObject({ verdict: "doubtful", games: 2, games_without_winner: 1, wins });
    expect(await checked(`${hands}\n---\n${others}\n${right}`)).toMatchObject({ verdict: "passed", wins: 2 * wins });
    // In a program that never names one there, the bust tells who won.
    expect(await checked(`${hands}\n\n${others}`)).toMatchObject({ verdict: "passed", games: 2, wins: 2 * wins });
  });

  test.each(["-16", "16.5", "16,0"])("with the total %s", async (total) => {
    const { findings } = await checked(`Player: 9♣ 7♥ (${total})\nDealer: 10♠ 8♦ (18)\nDealer wins`);
    expect(findings).toMatchObject([{ kind: "total", message: `9♣ 7♥ is 16, not ${total}` }]);
  });
});

test("a round's results may be listed after its hands", async () => {
  const hands = "Player 1: 9♣ 10♥ (19)\nDealer: 10♠ 8♦ (18)\nPlayer 2: 9♦ 8♥ (17)\nDealer: K♠ 7♦ (20)";
  expect(await checked(`${hands}\nPlayer 1 wins\nPlayer 2 loses`)).toMatchObject({
    verdict: "passed",
    games: 2,
    wins: 1,
  });
});

test("a printout that is mostly unreadable says so, shows the form, and has no win rate", async () => {
  const file = await checked(
    `${printed({ games: 1 })}\n${printed({ games: 20 }).replace(/[♣♥♠♦]/g, "?")}`.replace(/.* wins!/g, ""),
  );
  expect(file).toMatchObject({ verdict: "doubtful", mostly_unreadable: true, win_rate: null });
  expect(summaryOf(file)).toMatch(/^f: mostly unreadable .*Player #1: 6♣ 7♥ 2♣ \(15\)/);
});

test("a file with no game does not pass, and a picture is told so", async () => {
  expect((await checked("Hello")).verdict).toBe("doubtful");
  await expect(checked(fs.readFileSync("docs/lab.png"))).rejects.toThrow("is not a text file");
});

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
      "With --carry-pile there would be no findings of the kind “A card too many times”. That rests on 1 finding only",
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

test.each(["sample-games", "sample-round"])("the assignment's %s have no findings", async (name) => {
  expect(await checked(fs.readFileSync(`test/reference/${name}.txt`))).toMatchObject({
    findings: [],
    games_without_winner: 0,
  });
});

test("whatever play prints has no findings, and its thresholds fit", async () => {
  const optionOf = (strategy) => (strategy.kind === "chart" ? strategy : strategy.label);
  const holds = async (rules, player, dealer, wanted, seed) => {
    const seats = wanted === 1 ? 1 : Math.min(wanted, maxSeats(rules));
    const games = Math.ceil(200 / seats);
    const file = await checked(
      printed({ rules, player: optionOf(player), dealer: optionOf(dealer), seats, games, seed }),
      rules,
    );
    expect(file).toMatchObject({ games: games * seats, rounds: games, seats, findings: [], games_without_winner: 0 });
    if (player.kind === "threshold") expect(file.player.thresholds).toContain(player.threshold);
    if (dealer.kind === "threshold") expect(file.dealer.thresholds).toContain(dealer.threshold);
  };
  const anySeats = fc.constantFrom(1, 3, 12, 400);
  await fc.assert(fc.asyncProperty(anyRules(), anyPlayer, anyDealer, anySeats, fc.nat(), holds), {
    numRuns: sized(6, 20),
  });
});

describe("a planted fault is found at its line, and nothing else is", () => {
  const { games } = played({ games: 150, dealer: 16 });
  const unused = ({ player, dealer }) =>
    ["2♣", "2♦", "2♥", "2♠"].find((card) => ![...player.cards, ...dealer.cards].includes(card));
  const stood = (game) => game.dealer.cards.length > 0;
  const swap = (from, to) => (line) => line.replace(from, to);

  test.each([
    ["total", "a total", 0, () => true, swap(/\((\d+)/, (_, total) => `(${total - 1}`)],
    ["total", "a false bust", 1, (game) => game.outcome === "tie", (line) => `${line} BUSTED!`],
    ["total", "an unmarked bust", 0, (game) => game.outcome === "player_bust", swap(" BUSTED!", "")],
    [
      "overdrawn",
      "a card after a bust",
      1,
      (game) => game.outcome === "dealer_bust",
      (line, game) => line.replace(/\(\d+/, `${unused(game)} (${game.dealer.total + 2}`),
    ],
    [
      "overdrawn",
      "a dealer after 21",
      1,
      (game) => game.outcome === "player_21",
      (line, game) => line.replace("-", `${unused(game)} (2)`),
    ],
    ["underdrawn", "no dealer", 1, stood, swap(/: .*/, ": -")],
    ["underdrawn", "a dealer's one card", 1, stood, (_, game) => `Dealer: ${unused(game)} (2)`],
    ["underdrawn", "a player's one card", 0, stood, (_, game) => `Player #1: ${unused(game)} (2)`],
    ["winner", "the other side", 2, () => true, (_, game) => `${game.winner === "player" ? "Dealer" : "Player"} wins!`],
    ["winner", "a draw", 2, (game) => game.outcome === "tie", () => "Draw!"],
    [
      "repeated_card",
      "the player's card again",
      1,
      ({ player, dealer }) => player.cards[0][0] === dealer.cards[0]?.[0],
      (line, game) => line.replace(game.dealer.cards[0], game.player.cards[0]),
    ],
    ["unreadable", "a missing card", 0, () => true, swap(" (", " undefined (")],
  ])("%s: %s", async (kind, _, offset, suits, change) => {
    const places = [...games.keys()].filter((index) => suits(games[index])).slice(0, 3);
    expect(places).not.toEqual([]);
    for (const index of places) {
      const lines = textOf({ games, seats: 1 }).split("\n");
      const place = 4 * index + offset;
      lines[place] = change(lines[place], games[index]);
      expect(placesOf(await checked(lines.join("\n")))).toEqual([[index + 1, place + 1, kind]]);
    }
  });
});

test.each([
  ["Player: A♥ J♣ (25) BUSTED!\nDealer: -\nDealer wins", {}, "A♥ J♣ is 12, not 25: the ace counts 1"],
  ["Player: A♥ A♣ (2)\nDealer: K♣ 5♣ (18)", {}, "A♥ A♣ is 15, not 2: one ace counts 14"],
  ["Player: A♥ A♣ (15)\nDealer: -", { twoAces: "player" }, "A♥ A♣ is 21, not 15"],
  ["Player: 9♥ 8♣ (17)\nDealer: 9♣ 8♥ (17)\nPlayer wins", {}, "the dealer wins, not the player: both have 17"],
  ["Player: 9♥ 5♣ 7♣ (21)\nDealer: -", { pack: 36 }, "5♣ is not in a deck of 36"],
  ["Dealer: 9♥ 8♣ (17)", {}, "no player's hand goes with this dealer's hand"],
])("a finding says what was printed and what is right: %j", async (text, rules, message) => {
  expect((await checked(text, rules)).findings.map((finding) => finding.message)).toEqual([message]);
});

test("a program that never marks a bust, or never names a winner, has no findings", async () => {
  const file = await checked(printed({ games: 50 }).replace(/BUSTED!|.* wins!/g, ""));
  expect(file).toMatchObject({ games: 50, findings: [], games_without_winner: 50, win_rate: null });
  expect(summaryOf(file)).toContain("No line says who won in 50 games");
});

describe("a card that comes again in a round", () => {
  const twoSeats = "Player #1: 7♣ A♥ (21)\nPlayer #2: 7♦ A♥ (21)";

  test("is a finding before any reshuffle", async () => {
    expect(placesOf(await checked(twoSeats))).toEqual([[2, 2, "repeated_card"]]);
  });

  test.each([[{ decks: 2 }], [{ carryPile: true }]])("is none under %j", async (rules) => {
    expect((await checked(twoSeats, rules)).findings).toEqual([]);
  });

  test("is a finding as the 51st card of the pile, and none as the 52nd", async () => {
    const kindsWith = async (seats) => {
      const others = Array.from({ length: seats - 2 }, (_, index) => `Player #${index + 3}: 7 A (21)`);
      return placesOf(await checked([twoSeats, ...others].join("\n"))).map(([, , kind]) => kind);
    };
    expect([await kindsWith(49), await kindsWith(50)]).toEqual([["repeated_card"], []]);
  });

  test("is none for being in a last round that was cut short", async () => {
    const round = played({ seats: 30, games: 2 });
    expect((await checked(textOf({ ...round, games: round.games.slice(0, 45) }))).findings).toEqual([]);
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

test("findings beyond 10,000 of a kind are only counted", async () => {
  const file = await checked("Player: 7♣ A♥ (8)\n".repeat(10_005));
  expect([file.findings.length, file.finding_counts.total]).toEqual([10_000, 10_005]);
  expect(summaryOf(file)).toContain("line 3, game 3: 7♣ A♥ is 21, not 8: the ace counts 14 and 10,002 more");
});

test("a damaged printout never crashes the check, and no control code is printed", async () => {
  const text = printed({ seats: 3, games: 2 });
  const damage = fc.tuple(
    fc.nat(text.length),
    fc.nat(8),
    fc.oneof(fc.string({ unit: "binary-ascii" }), fc.constantFrom("\x9b", "♣", "\n", "Dealer: ", "9".repeat(30))),
  );
  const holds = async (changes) => {
    const damaged = changes.reduce(
      (so, [place, length, put]) => so.slice(0, place) + put + so.slice(place + length),
      text,
    );
    expect(summaryOf(await checked(damaged))).not.toMatch(/\p{Cc}/u);
  };
  await fc.assert(fc.asyncProperty(fc.array(damage), holds), { numRuns: sized(100, 300) });
});

test("the computer is the dealer, unless the printout has another", async () => {
  const lines = (player, dealer) => `${player}: 9♣ 10♥ (19)\n${dealer}: 10♠ 8♦ (18)\n${player} wins!\n\n`;
  const bust = "Player 1: K♠ Q♥ (25) BUSTED!\nComputer wins!\n";
  for (const text of [bust + lines("Player 1", "Computer"), lines("Computer", "Dealer").repeat(2)]) {
    expect(await checked(text)).toMatchObject({ verdict: "passed", games: 2 });
  }
});
