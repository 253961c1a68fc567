import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { maxSeats } from "../../../src/game/seat-limit.ts";
import { anyDealer, anyPlayer, anyRules } from "../../helpers/arbitraries.ts";
import { sized } from "../../helpers/machine.ts";
import { checked, placesOf, played, printed, summaryOf, textOf } from "./checking.ts";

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
  ["Dealer: 9♥ 8♣ (17)", {}, `"Dealer: 9♥ 8♣ (17)" is a dealer's hand, but no player's hand goes with it`],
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

test("findings beyond 10,000 of a kind are only counted", async () => {
  const file = await checked("Player: 7♣ A♥ (8)\n".repeat(10_005));
  expect([file.findings.length, file.finding_counts.total]).toEqual([10_000, 10_005]);
  expect(summaryOf(file)).toContain("line 3, game 3: 7♣ A♥ is 21, not 8: the ace counts 14 and 10,002 more");
});
